import { expect, scenario } from "judgecall";

export const about = "Vanquisher's Banner";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const elves = alice.put("battlefield", "Llanowar Elves");
  const banner = alice.put("hand", "Vanquisher's Banner");
  const shock = bob.put("hand", "Shock");

  alice.cast(banner);
  bob.cast(shock, { targets: [bears] });
  game.resolve();
  expect(bears.zone, "Shocked in response to the spell, the Bears die").toBe("graveyard");

  game.resolve();
  alice.choose("Elf");
  expect(elves.toughness, "Alice chooses afterwards, so she can name Elf instead").toBe(2);
});
