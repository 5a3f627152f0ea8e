import { expect, scenario } from "judgecall";

export const about = "Ashnod's Altar";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const altar = alice.put("battlefield", "Ashnod's Altar");
  const other = alice.put("battlefield", "Phyrexian Altar");
  alice.put("battlefield", "Grizzly Bears");

  alice.activate(altar);
  expect(
    [alice.manaPool, alice.canActivate(other)],
    "The Bears pay for one Altar, and nothing is left for the other",
  ).toEqual(["{C}{C}", false]);
});
