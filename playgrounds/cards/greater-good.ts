import { expect, scenario } from "judgecall";

export const about = "Greater Good";

export const smallHand = scenario(({ game, alice }) => {
  const good = alice.put("battlefield", "Greater Good");
  alice.put("battlefield", "Grizzly Bears");

  alice.activate(good);
  game.resolveAll();
  expect([alice.cards("hand"), alice.cards("graveyard")], "Alice draws two for the Bears and discards both").toEqual([
    [],
    ["Grizzly Bears", "Wastes", "Wastes"],
  ]);
});

export const lastPower = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const good = alice.put("battlefield", "Greater Good");
  alice.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 2 } });
  const shock = alice.put("library", "Shock");
  const bolt = bob.put("hand", "Lightning Bolt");

  alice.activate(good);
  game.resolve();
  expect(alice.cards("hand"), "The Bears were a 4/4 on the battlefield, so Alice draws four").toHaveLength(4);
  expect(
    game.isLegal(() => alice.cast(shock, { targets: [bob] })),
    "She can't cast the Shock she drew before discarding",
  ).toBe(false);
  expect(
    game.isLegal(() => bob.cast(bolt, { targets: [alice] })),
    "Bob can't act either",
  ).toBe(false);
  alice.choose(["Wastes", "Wastes", "Wastes"]);
  expect(alice.cards("hand"), "She discards three as part of the same resolution").toEqual(["Shock"]);
});
