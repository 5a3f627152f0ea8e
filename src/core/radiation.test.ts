import { expect, test } from "./testing/kit.ts";

test("729.1, 122.1i: rad counters mill their player, who loses a life and a counter for each nonland card", ({
  game,
  alice,
  bob,
}) => {
  alice.effect("Target player gets three rad counters.", bob);
  bob.setLibrary(["Wastes", "Shock", "Wastes", "Shock", "Shock"]);
  game.advanceTo("precombat main", bob);
  expect(game.stack.map(({ controller }) => controller)).toEqual([bob]);
  game.resolve();
  expect([bob.life, bob.counters("rad"), bob.library]).toEqual([18, 1, ["Shock"]]);
});

test("729.1a: only what the rad counters take is life lost from radiation", ({ game, alice }) => {
  game.startAt("draw");
  alice.put("battlefield", "Strong, the Brutish Thespian");
  alice.addCounters("rad", 2);
  alice.setLibrary(["Shock", "Shock"]);
  game.advanceTo("precombat main");
  game.resolve();
  alice.effect("You lose 5 life.");
  expect([alice.life, alice.counters("rad")]).toEqual([17, 0]);
});
