import { expect, scenario } from "judgecall";

export const about = "Grim Flayer";

export default scenario(({ alice }) => {
  const flayer = alice.put("battlefield", "Grim Flayer");
  alice.put("graveyard", "Kazandu Mammoth");
  alice.put("graveyard", "Shock");
  alice.put("graveyard", "Sol Ring");

  expect(flayer.power, "The Mammoth's land face isn't a fourth card type").toBe(2);

  alice.put("graveyard", "Forest");

  expect(flayer.power, "A real land card is").toBe(4);
});
