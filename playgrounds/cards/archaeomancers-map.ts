import { expect, scenario } from "judgecall";

export const about = "Archaeomancer's Map";

export const checkedTwice = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Archaeomancer's Map");
  alice.put("battlefield", "Plains");
  const plains = alice.put("hand", "Plains");

  bob.put("battlefield", "Forest", { asEffect: true });
  expect(game.stack, "Bob's first land only draws level, so nothing triggers").toHaveLength(0);
  const island = bob.put("battlefield", "Island", { asEffect: true });
  expect(game.stack, "His second puts him ahead, and the Map triggers").toHaveLength(1);
  island.sacrifice();
  game.resolve();
  expect([game.question, plains.zone], "He is level again by resolution, so Alice gets no land").toEqual([
    undefined,
    "hand",
  ]);
});
