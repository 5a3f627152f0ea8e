import { expect, scenario } from "judgecall";

export const about = "Culling Ritual";

export const mixedMana = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Sol Ring");

  alice.cast(alice.put("hand", "Culling Ritual"));
  game.resolve();
  alice.choose(["B", "G"]);
  expect(alice.manaPool, "For two permanents, Alice takes one black and one green").toBe("{B}{G}");
});
