import { count, expect } from "../../../core/testing/kit.ts";
import { playing } from "../../../core/testing/playing.ts";

playing("Vona's Hunger", "half is rounded up", ({ alice, bob, inHand, settle }) => {
  const elves = [bob.creature(), bob.creature(), bob.creature()];
  alice.hasCitysBlessing = true;
  alice.cast(inHand());
  settle(elves.slice(1));
  expect(bob.cards("battlefield").length).toEqual(1);
});

playing("Disciple of Phenax", "only the revealed cards can be chosen", ({ alice, bob, inHand, settle }) => {
  const [first, second] = [bob.put("hand", "Grizzly Bears"), bob.put("hand", "Hill Giant")];
  bob.put("hand", "Forest");
  alice.cast(inHand());
  settle(bob, [first, second], second);
  expect(bob.cards("graveyard")).toEqual(["Hill Giant"]);
});

playing("Jeskai Infiltrator", "it and the top card are manifested", ({ alice, inPlay }) => {
  const card = inPlay();
  alice.playCombat(card);
  expect([card.faceDown, alice.cards("battlefield").length]).toEqual([true, 2]);
});

playing("Declaration in Stone", "tokens make no Clues", ({ alice, bob, inHand, settle }) => {
  bob.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Grizzly Bears", { token: true });
  alice.cast(inHand(), { targets: [bob.put("battlefield", "Grizzly Bears")] });
  settle();
  expect([count(bob, "Grizzly Bears"), count(bob, "Clue")]).toEqual([0, 2]);
});

playing("Khorvath's Fury", "a friend draws and a foe is burned", ({ alice, bob, inHand, settle }) => {
  alice.put("hand", "Grizzly Bears");
  bob.put("hand", "Grizzly Bears");
  bob.put("hand", "Grizzly Bears");
  alice.cast(inHand());
  settle([alice]);
  expect([alice.cards("hand").length, alice.life, bob.life]).toEqual([2, 20, 18]);
});

playing("Eureka", "a player who passed may act in the next round", ({ alice, bob, inHand, settle }) => {
  const [mine, theirs] = [alice.put("hand", "Grizzly Bears"), bob.put("hand", "Hill Giant")];
  alice.cast(inHand());
  settle(false, true, true);
  expect([mine.zone, theirs.zone]).toEqual(["battlefield", "battlefield"]);
});

playing("Zndrsplt, Eye of Wisdom", "it flips until it loses", ({ game, alice, inPlay, settle }) => {
  inPlay();
  game.fixFlips("win", "win", "lose");
  game.advanceTo("beginning of combat");
  settle();
  expect(alice.cards("hand").length).toEqual(2);
});

playing("Rampaging Aetherhood", "the energy paid becomes counters", ({ game, alice, bob, inPlay, settle }) => {
  const card = inPlay();
  game.startAt("end", bob);
  game.advanceTo("upkeep", alice);
  settle(3, true);
  expect([card.counters("+1/+1"), alice.energy]).toEqual([3, 1]);
});

playing("Summon: Magus Sisters", "nobody chooses the mode", ({ game, alice, inHand }) => {
  const card = inHand();
  alice.cast(card);
  game.resolve();
  expect([game.question, game.stack.length]).toEqual([undefined, 1]);
});
