import { expect, scenario } from "judgecall";

export const about = "The Gaffer";

export const tooLate = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const gaffer = alice.put("battlefield", "The Gaffer");
  const helix = alice.put("hand", "Lightning Helix");
  const second = alice.put("hand", "Lightning Helix");

  game.advanceTo("end");
  alice.cast(helix, { targets: [bob] });
  game.resolve();
  expect(
    [game.stack.length, alice.cards("hand")],
    "Alice gains 3 only after the end step begins, and The Gaffer doesn't trigger",
  ).toEqual([0, ["Lightning Helix"]]);
  game.advanceTo("upkeep", bob);
  alice.cast(second, { targets: [bob] });
  game.advanceTo("end");
  expect(game.stack[0]?.source, "Next turn she gains it earlier, and he does").toBe(gaffer);
});

export const wholeTurnCounts = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const wurm = bob.put("battlefield", "Craw Wurm");
  const nectar = alice.put("hand", "Sacred Nectar");
  const helix = alice.put("hand", "Lightning Helix");

  alice.cast(nectar);
  alice.cast(helix, { targets: [bob] });
  game.resolveAll();
  wurm.dealDamage(alice, 10);
  alice.put("battlefield", "The Gaffer");
  game.advanceTo("end");
  game.resolveAll();
  expect(
    [alice.life, alice.cards("hand")],
    "Alice gained 7 and lost 10 before The Gaffer arrived, and draws exactly one card",
  ).toEqual([17, ["Wastes"]]);
});
