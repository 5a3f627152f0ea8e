import { expect, scenario } from "judgecall";

export const about = "Garruk, Primal Hunter";

export const powerOnResolution = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const garruk = alice.put("battlefield", "Garruk, Primal Hunter");
  const angel = alice.put("battlefield", "Serra Angel");
  alice.put("battlefield", "Grizzly Bears");

  alice.activate(garruk, { ability: 1 });
  bob.cast(bob.put("hand", "Murder"), { targets: [angel] });
  game.resolveAll();
  expect(alice.cards("hand"), "With the Angel killed in response, Alice draws just two for the Bears").toHaveLength(2);
});

export const landsOnResolution = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const garruk = alice.put("battlefield", "Garruk, Primal Hunter", { counters: { loyalty: 6 } });
  const forest = alice.put("battlefield", "Forest");
  alice.put("battlefield", "Island");

  alice.activate(garruk, { ability: 2 });
  bob.cast(bob.put("hand", "Boomerang"), { targets: [forest] });
  game.resolveAll();
  expect(alice.cards("battlefield"), "One of two lands is bounced in response, so Alice gets one Wurm").toEqual([
    "Island",
    "Wurm Token",
  ]);
});

export const negativePower = scenario(({ game, alice }) => {
  const garruk = alice.put("battlefield", "Garruk, Primal Hunter", { counters: { loyalty: 4 } });
  const wall = alice.put("battlefield", "Wall of Stone", { counters: { "-1/-1": 2 } });
  alice.put("hand", "Forest");

  alice.activate(garruk, { ability: 1 });
  game.resolveAll();
  expect([wall.power, alice.cards("hand")], "Her only creature has -2 power, and Alice's hand stays as it was").toEqual(
    [-2, ["Forest"]],
  );
});
