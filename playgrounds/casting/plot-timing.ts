import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Djinn of Fool's Fall";

export default scenario(({ game, alice, bob }) => {
  const djinn = alice.put("hand", "Djinn of Fool's Fall");
  alice.addMana("{U}{3}");

  alice.use(djinn, "plot");
  expect(
    [djinn.zone, alice.manaPool],
    "In her main phase Alice pays the plot cost and exiles the Djinn from her hand",
  ).toEqual(["exile", ""]);
  expect([game.stack.length, game.priority], "It is done at once, with nothing for Bob to respond to").toEqual([
    0,
    alice,
  ]);
  expectIllegal(() => alice.cast(djinn), "601.3", "She can't cast it the same turn");

  game.advanceTo("upkeep", alice);
  expectIllegal(() => alice.cast(djinn), "601.3", "Nor in her next upkeep");

  game.advanceTo("precombat main");
  alice.cast(djinn);
  game.resolveAll();
  expect(djinn.zone, "In her next main phase she casts it with no mana").toBe("battlefield");

  game.supplyMana();
  const second = alice.put("hand", "Djinn of Fool's Fall");
  const shock = alice.put("hand", "Shock");

  alice.cast(shock, { targets: [bob] });
  expectIllegal(() => alice.use(second, "plot"), "116.2", "She can't plot while a spell is on the stack");

  game.advanceTo("end");
  expectIllegal(() => alice.use(second, "plot"), "116.2", "She can't plot outside her main phase");
});
