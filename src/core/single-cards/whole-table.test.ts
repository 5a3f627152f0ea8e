import { expect } from "../testing/kit.ts";
import { playing } from "../testing/playing.ts";

playing("Wheel of Misfortune", "burns everyone and refills nobody when all choose alike", ({ alice, bob }) => {
  alice.castAndResolve("Wheel of Misfortune");
  alice.choose(3);
  bob.choose(3);
  expect([alice.life, bob.life, alice.cards("hand"), bob.cards("hand")]).toEqual([17, 17, [], []]);
});

playing("Moraug, Fury of Akoum", "forgets the attack of a creature that has left and returned", ({ alice }) => {
  alice.put("battlefield", "Moraug, Fury of Akoum");
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.attack(bears);
  alice.castAndResolve("Cloudshift", { targets: [bears] });
  expect(bears.power).toBe(2);
});

playing("Moraug, Fury of Akoum", "adds no combat in another player's main phase", ({ game, alice, bob }) => {
  game.startAt("precombat main", bob);
  alice.put("battlefield", "Moraug, Fury of Akoum");
  alice.put("battlefield", "Mountain", { asEffect: true });
  expect(game.stack).toEqual([]);
});

playing("Defiler of Vigor", "is offered once for each Defiler, and may be declined", ({ alice }) => {
  alice.put("battlefield", "Defiler of Vigor");
  alice.put("battlefield", "Defiler of Vigor");
  alice.addMana("{G}{G}{G}");
  alice.cast(alice.put("hand", "Leatherback Baloth"));
  alice.choose(false);
  alice.choose(true);
  expect([alice.life, alice.manaPool]).toEqual([18, "{G}"]);
});

playing("Defiler of Vigor", "takes off no generic mana", ({ alice }) => {
  alice.put("battlefield", "Defiler of Vigor");
  alice.put("battlefield", "Defiler of Vigor");
  alice.addMana("{G}{G}");
  const bears = alice.put("hand", "Grizzly Bears");
  alice.cast(bears);
  alice.choose(true);
  alice.choose(true);
  expect([alice.life, bears.manaSpent]).toEqual([16, 1]);
});
