import { expect, scenario } from "judgecall";

export const about = "Electrolyze";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const electrolyze = alice.put("hand", "Electrolyze");
  const unsummon = bob.put("hand", "Unsummon");

  alice.cast(electrolyze, { targets: [bears] });
  bob.cast(unsummon, { targets: [bears] });
  game.resolveAll();
  expect(bears.zone, "The Bears escape the damage").toBe("hand");
  expect(alice.cards("hand"), "With its only target gone, Electrolyze draws no card").toEqual([]);
});
