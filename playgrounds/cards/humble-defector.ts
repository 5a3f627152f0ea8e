import { expect, scenario } from "judgecall";

export const about = "Humble Defector";

export const inResponse = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("upkeep");
  const defector = alice.put("battlefield", "Humble Defector");
  const shock = bob.put("hand", "Shock");

  bob.cast(shock, { targets: [defector] });
  alice.activate(defector, { targets: [bob] });
  game.resolve();
  expect([alice.cards("hand").length, shock.zone], "In her upkeep, Alice draws two in response to Shock").toEqual([
    2,
    "stack",
  ]);
});

export const controllerLeaves = scenario(({ game, alice, bob, carol }) => {
  const defector = alice.put("battlefield", "Humble Defector");

  alice.activate(defector, { targets: [bob] });
  game.advanceTo("upkeep", bob);
  bob.activate(defector, { targets: [carol] });
  game.resolve();
  carol.concede();
  expect(defector.controller, "It went from Alice to Bob to Carol, so Bob gets it when Carol leaves").toBe(bob);
});

export const killedInResponse = scenario(({ game, alice, bob }) => {
  const defector = alice.put("battlefield", "Humble Defector");

  alice.activate(defector, { targets: [bob] });
  defector.destroy();
  game.resolve();
  expect(
    [alice.cards("hand").length, bob.cards("battlefield")],
    "It dies in response, so Alice draws two and Bob gets nothing",
  ).toEqual([2, []]);
});

export const ownerLeaves = scenario(
  ({ game, alice, bob }) => {
    const defector = alice.put("battlefield", "Humble Defector");

    alice.activate(defector, { targets: [bob] });
    game.resolve();
    expect(bob.cards("battlefield"), "Bob has Alice's Defector").toEqual(["Humble Defector"]);
    alice.concede();
    expect(bob.cards("battlefield"), "It goes when she leaves the game").toEqual([]);
  },
  { players: 3 },
);
