import { count, expect, tokens } from "../testing/kit.ts";
import { playing } from "../testing/playing.ts";

playing("Throne of Empires", "makes five with its companions", ({ alice, inPlay, settle }) => {
  alice.put("battlefield", "Crown of Empires");
  alice.put("battlefield", "Scepter of Empires");
  alice.activate(inPlay());
  settle();
  expect(tokens(alice).length).toEqual(5);
});

playing("Crown of Empires", "takes the creature untapped with its companions", ({ alice, bob, inPlay, settle }) => {
  alice.put("battlefield", "Throne of Empires");
  alice.put("battlefield", "Scepter of Empires");
  const elf = bob.creature();
  alice.activate(inPlay(), { targets: [elf] });
  settle();
  expect([elf.controller, elf.tapped]).toEqual([alice, false]);
});

playing("Scepter of Empires", "deals 1 with only one companion", ({ alice, bob, inPlay, settle }) => {
  alice.put("battlefield", "Throne of Empires");
  alice.activate(inPlay(), { targets: [bob] });
  settle();
  expect(bob.life).toEqual(19);
});

playing("Tower Worker", "makes three mana with its companions", ({ alice, inPlay }) => {
  alice.put("battlefield", "Mine Worker");
  alice.put("battlefield", "Power Plant Worker");
  alice.activate(inPlay());
  expect(alice.manaPool).toEqual("{C}{C}{C}");
});

playing("Mine Worker", "gains 3 with its companions", ({ alice, inPlay, settle }) => {
  alice.put("battlefield", "Tower Worker");
  alice.put("battlefield", "Power Plant Worker");
  alice.activate(inPlay());
  settle();
  expect(alice.life).toEqual(23);
});

playing("Power Plant Worker", "gets counters with its companions", ({ alice, inPlay, settle }) => {
  alice.put("battlefield", "Tower Worker");
  alice.put("battlefield", "Mine Worker");
  const worker = inPlay();
  alice.activate(worker);
  settle();
  expect([worker.counters("+1/+1"), alice.canActivate(worker)]).toEqual([2, false]);
});

playing("Exhaustion", "holds a land that arrives later, for one untap step", ({ game, alice, bob, inHand, settle }) => {
  alice.cast(inHand(), { targets: [bob] });
  settle();
  const land = bob.put("battlefield", "Forest", { tapped: true });
  game.advanceTo("upkeep", bob);
  expect(land.tapped).toEqual(true);
  game.advanceTo("upkeep", alice);
  game.advanceTo("upkeep", bob);
  expect(land.tapped).toEqual(false);
});

playing("Mana Vapors", "holds only lands", ({ game, alice, bob, inHand, settle }) => {
  const land = bob.put("battlefield", "Forest", { tapped: true }),
    elf = bob.creature("2/2", "", { tapped: true });
  alice.cast(inHand(), { targets: [bob] });
  settle();
  game.advanceTo("upkeep", bob);
  expect([land.tapped, elf.tapped]).toEqual([true, false]);
});

playing("Misstep", "can hold your own creatures", ({ game, alice, bob, inHand, settle }) => {
  const elf = alice.creature("2/2", "", { tapped: true });
  alice.cast(inHand(), { targets: [alice] });
  settle();
  game.advanceTo("upkeep", bob);
  game.advanceTo("upkeep", alice);
  expect(elf.tapped).toEqual(true);
});

playing(
  "Sleep",
  "holds creatures that were tapped already, but no later ones",
  ({ game, alice, bob, inHand, settle }) => {
    const early = bob.creature("2/2", "", { tapped: true });
    alice.cast(inHand(), { targets: [bob] });
    settle();
    const late = bob.creature("2/2", "", { tapped: true });
    game.advanceTo("upkeep", bob);
    expect([early.tapped, late.tapped]).toEqual([true, false]);
  },
);

playing("Imaginary Threats", "holds the opponent's creatures", ({ game, alice, bob, inHand, settle }) => {
  const elf = bob.creature("2/2", "", { tapped: true });
  alice.cast(inHand(), { targets: [bob] });
  settle();
  game.advanceTo("upkeep", bob);
  expect(elf.tapped).toEqual(true);
});

playing("Blinding Beam", "holds creatures with its second mode", ({ game, alice, bob, inHand, settle }) => {
  const elf = bob.creature("2/2", "", { tapped: true });
  alice.cast(inHand(), { modes: [1], targets: [bob], paying: { entwine: 0 } });
  settle();
  game.advanceTo("upkeep", bob);
  expect(elf.tapped).toEqual(true);
});

playing("Reins of Power", "swaps the armies for the turn", ({ alice, bob, inHand, settle }) => {
  const mine = alice.creature(),
    theirs = bob.creature("2/2", "", { tapped: true });
  alice.cast(inHand(), { targets: [bob] });
  settle();
  expect([mine.controller, theirs.controller, theirs.tapped]).toEqual([bob, alice, false]);
});

playing("Twist Allegiance", "works with no creatures to give", ({ alice, bob, inHand, settle }) => {
  const theirs = bob.creature();
  alice.cast(inHand(), { targets: [bob] });
  settle();
  expect([theirs.controller, theirs.has("haste")]).toEqual([alice, true]);
});

playing("Call for Aid", "lends creatures that can't attack their owner", ({ alice, bob, inHand, settle }) => {
  const elf = bob.creature();
  alice.cast(inHand(), { targets: [bob] });
  settle();
  alice.effect("Sacrifice a creature.");
  expect([elf.zone, elf.controller, alice.canAttack(elf)]).toEqual(["battlefield", alice, false]);
});

playing("Modify Memory", "draws if you end up with neither", ({ alice, bob, inHand, settle }) => {
  const mine = alice.creature(),
    theirs = bob.creature();
  alice.cast(inHand(), { targets: [mine, theirs] });
  settle();
  expect([theirs.controller, alice.cards("hand").length]).toEqual([alice, 0]);
});

playing("Djinn of Infinite Deceits", "can't be used in combat", ({ game, alice, bob, inPlay, settle }) => {
  const mine = alice.creature(),
    theirs = bob.creature();
  alice.activate(inPlay(), { targets: [mine, theirs] });
  settle();
  game.advanceTo("beginning of combat");
  expect([theirs.controller, alice.canActivate(inPlay(), { targets: [mine, theirs] })]).toEqual([alice, false]);
});

playing("Stiltzkin, Moogle Merchant", "draws for the gift", ({ alice, bob, inPlay, settle }) => {
  const elf = alice.creature();
  alice.activate(inPlay(), { targets: [bob, elf] });
  settle();
  expect([elf.controller, alice.cards("hand").length]).toEqual([bob, 1]);
});

playing("Crown of Doom", "can't go back to its owner", ({ alice, bob, inPlay, settle }) => {
  const crown = inPlay();
  expect(alice.canActivate(crown, { targets: [alice] })).toEqual(false);
  alice.activate(crown, { targets: [bob] });
  settle();
  expect(crown.controller).toEqual(bob);
});

playing("Discerning Financier", "gives a Treasure away for a card", ({ alice, bob, inPlay, settle }) => {
  const treasure = alice.permanent("Artifact — Treasure");
  alice.activate(inPlay(), { targets: [treasure] });
  settle();
  expect([treasure.controller, alice.cards("hand").length]).toEqual([bob, 1]);
});

playing("Goblin Festival", "changes hands for a lost flip", ({ game, alice, bob, inPlay, settle }) => {
  game.fixFlips("lose");
  alice.activate(inPlay(), { targets: [bob] });
  settle();
  expect([bob.life, count(bob, "Goblin Festival")]).toEqual([19, 1]);
});
