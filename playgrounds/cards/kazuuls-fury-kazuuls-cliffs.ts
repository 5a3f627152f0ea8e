import { expect, scenario } from "judgecall";

export const about = "Kazuul's Fury // Kazuul's Cliffs";

export const sacrificedAsCost = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const fury = alice.put("hand", "Kazuul's Fury");
  const bears = alice.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 3 } });
  alice.put("battlefield", "Hill Giant");
  const murder = bob.put("hand", "Murder");

  alice.cast(fury, { targets: [bob] });
  expect(
    game.isLegal(() => bob.cast(murder, { targets: [bears] })),
    "Bob can't kill the Bears while Alice is paying",
  ).toBe(false);
  alice.choose(bears);
  expect([bears.zone, fury.zone], "They are already sacrificed when he can first act").toEqual(["graveyard", "stack"]);
  game.resolveAll();
  expect(bob.life, "They were a 5/5, so he takes 5").toBe(15);
});

export const exactlyOne = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const fury = alice.put("hand", "Kazuul's Fury");
  expect(alice.canCast(fury, { targets: [bob] }), "With no creature, Alice can't cast it").toBe(false);

  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  alice.cast(fury, { targets: [bob] });
  expect(
    game.isLegal(() => alice.choose([bears, giant])),
    "She can't sacrifice two",
  ).toBe(false);
  alice.choose(giant);
  expect([fury.zone, alice.cards("battlefield")], "She casts it by sacrificing one").toEqual([
    "stack",
    ["Grizzly Bears"],
  ]);
});
