import { expect, scenario } from "judgecall";

export const about = "Tarmogoyf";

export default scenario(({ alice }) => {
  const goyf = alice.put("battlefield", "Tarmogoyf");
  alice.put("graveyard", "Bonecrusher Giant");
  alice.put("graveyard", "Kazandu Mammoth");

  expect(goyf.power, "An adventurer and a creature with a land on its back give one card type").toBe(1);

  alice.put("graveyard", "Destined // Lead");

  expect(goyf.power, "One split card adds both instant and sorcery").toBe(3);
});
