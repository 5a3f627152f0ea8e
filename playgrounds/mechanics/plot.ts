import { expect, scenario } from "judgecall";

export const plotting = scenario(
  ({ game, alice, card }) => {
    game.supplyMana();
    const spell = alice.put("hand", card.name);
    const way = card.prepare(alice, { using: "plot" });
    const canPlot = () => game.isLegal(() => alice.use(spell, "plot"));

    alice.cast(alice.put("hand", "Fog"));
    expect(canPlot(), "Alice can't plot it while the stack has a spell").toBe(false);
    game.resolveAll();
    alice.addMana("{W}{U}{B}{R}{G}".repeat(4));
    alice.use(spell, "plot");
    const spent = 20 - (alice.manaPool.split("{").length - 1);
    game.chooseFreely();
    expect(
      [spent, spell.zone],
      "In her main phase she pays the plot cost, and it is exiled before Bob can respond",
    ).toEqual([card.cost("plot"), "exile"]);
    game.resolveAll();
    game.chooseFreely();
    expect(alice.canCast(spell, way), "She can't cast it on the same turn").toBe(false);

    game.advanceTo("upkeep", alice);
    expect(alice.canCast(spell, card.prepare(alice, { using: "plot" })), "Nor can she in her next upkeep").toBe(false);
    game.advanceTo("precombat main", alice);
    alice.cast(spell, card.prepare(alice, { using: "plot" }));
    game.chooseFreely();
    expect([spell.zone, spell.manaSpent], "In her next main phase she casts the plotted card for free").toEqual([
      "stack",
      0,
    ]);
  },
  { card: "Slickshot Show-Off", fits: (card) => card.has("plot") && card.canPrepare({ using: "plot" }) },
);
