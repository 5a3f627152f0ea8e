import { expect, scenario } from "judgecall";

export const about = "Enchantress's Presence";

export const counteredSpell = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Enchantress's Presence");
  const anthem = alice.put("hand", "Glorious Anthem");
  const counterspell = bob.put("hand", "Counterspell");
  const stifle = bob.put("hand", "Stifle");

  alice.cast(anthem);
  bob.cast(counterspell, { targets: [anthem] });
  game.resolveAll();
  expect([anthem.zone, alice.cards("hand")], "The Anthem is countered, and Alice draws anyway").toEqual([
    "graveyard",
    ["Wastes"],
  ]);

  const exploration = alice.put("hand", "Exploration");
  alice.cast(exploration);
  bob.cast(stifle, { targets: game.stack.slice(0, 1) });
  game.resolveAll();
  expect(
    [exploration.zone, alice.cards("hand")],
    "When Bob stifles the next trigger, Exploration resolves and she draws nothing more",
  ).toEqual(["battlefield", ["Wastes"]]);
});

export const drawFirst = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Enchantress's Presence");
  const anthem = alice.put("hand", "Glorious Anthem");

  alice.cast(anthem);
  game.resolve();
  expect([alice.cards("hand"), anthem.zone], "Alice has drawn while the Anthem is still on the stack").toEqual([
    ["Wastes"],
    "stack",
  ]);
});
