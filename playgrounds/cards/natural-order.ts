import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Natural Order";

export const noInterference = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const order = alice.put("hand", "Natural Order");
  const elves = alice.put("battlefield", "Llanowar Elves");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.cast(order);
  alice.choose(elves);
  expect(
    [order.zone, elves.zone, bears.zone],
    "By the time the spell is cast, the Elves that Alice picked are sacrificed",
  ).toEqual(["stack", "graveyard", "battlefield"]);
  expect(bob.canCast(bob.put("hand", "Shock"), { targets: [elves] }), "Bob can't Shock them in response").toBe(false);
});

export const exactlyOne = scenario(({ game, alice }) => {
  game.supplyMana();
  const order = alice.put("hand", "Natural Order");
  alice.put("battlefield", "Hill Giant");
  expect(alice.canCast(order), "With only a red creature, Alice can't cast it").toBe(false);

  const elves = alice.put("battlefield", "Llanowar Elves");
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.cast(order);
  expectIllegal(() => alice.choose([elves, bears]), "601.2h", "She can't sacrifice two green creatures");
  alice.choose(elves);
  expect([elves.zone, order.zone], "She casts it by sacrificing just the Elves").toEqual(["graveyard", "stack"]);
});
