import { expect, size, tokens } from "../testing/kit.ts";
import { playing } from "../testing/playing.ts";

playing(
  "Agonizing Remorse",
  "must take from the graveyard if the hand has only lands",
  ({ alice, bob, inHand, settle }) => {
    bob.put("hand", "Forest");
    const island = bob.put("graveyard", "Island");
    alice.cast(inHand(), { targets: [bob] });
    settle();
    expect([island.zone, alice.life]).toEqual(["exile", 19]);
  },
);

playing("Withering Gaze", "counts Forests and green cards", ({ alice, bob, inHand, settle }) => {
  bob.put("hand", "Forest");
  bob.put("hand", "Grizzly Bears");
  bob.put("hand", "Shock");
  alice.cast(inHand(), { targets: [bob] });
  settle();
  expect(alice.cards("hand").length).toEqual(2);
});

playing("Baleful Stare", "counts Mountains and red cards", ({ alice, bob, inHand, settle }) => {
  bob.put("hand", "Forest");
  bob.put("hand", "Shock");
  alice.cast(inHand(), { targets: [bob] });
  settle();
  expect(alice.cards("hand").length).toEqual(1);
});

playing("Forget", "draws only as many as were discarded", ({ alice, bob, inHand, settle }) => {
  bob.put("hand", "Shock");
  alice.cast(inHand(), { targets: [bob] });
  settle();
  expect(bob.cards("hand")).toEqual(["Wastes"]);
});

playing("Dream Cache", "puts both cards at one end", ({ alice, inHand, settle }) => {
  const two = [alice.put("hand", "Shock"), alice.put("hand", "Forest")];
  alice.cast(inHand());
  settle(two, "bottom", two);
  expect([alice.cards("hand").length, alice.library.slice(-2).includes("Shock")]).toEqual([3, true]);
});

playing("Choice of Damnations", "leaves the opponent that many permanents", ({ alice, bob, inHand, settle }) => {
  const a = bob.creature(),
    b = bob.creature();
  alice.cast(inHand(), { targets: [bob] });
  settle(1, false, a);
  expect([a.zone, b.zone]).toEqual(["battlefield", "graveyard"]);
});

playing("Tainted Sigil", "counts everyone's lost life", ({ alice, inPlay, settle }) => {
  alice.effect("Each player loses 2 life.");
  alice.activate(inPlay());
  settle();
  expect(alice.life).toEqual(22);
});

playing("Hint of Insanity", "takes only nonland cards that have a twin", ({ alice, bob, inHand, settle }) => {
  for (const name of ["Shock", "Shock", "Forest", "Forest", "Hill Giant"]) bob.put("hand", name);
  alice.cast(inHand(), { targets: [bob] });
  settle();
  expect(bob.cards("graveyard")).toEqual(["Shock", "Shock"]);
});

playing("Strongarm Tactics", "spares a player who discards a creature", ({ alice, bob, inHand, settle }) => {
  alice.put("hand", "Hill Giant");
  bob.put("hand", "Shock");
  alice.cast(inHand());
  settle();
  expect([alice.life, bob.life]).toEqual([20, 16]);
});

playing("Lumengrid Augur", "untaps for a discarded artifact", ({ alice, bob, inPlay, settle }) => {
  bob.put("library", "Sol Ring");
  const augur = inPlay();
  alice.activate(augur, { targets: [bob] });
  settle();
  expect(augur.tapped).toEqual(false);
});

playing("Check for Traps", "costs the opponent life for an instant", ({ alice, bob, inHand, settle }) => {
  bob.put("hand", "Shock");
  alice.cast(inHand(), { targets: [bob] });
  settle();
  alice.cast(inHand(), { targets: [bob] });
  settle();
  expect([alice.life, bob.life]).toEqual([19, 19]);
});

playing("Last Rites", "takes a card for each that you discard", ({ alice, bob, inHand, settle }) => {
  const mine = alice.put("hand", "Forest"),
    shock = bob.put("hand", "Shock");
  bob.put("hand", "Hill Giant");
  alice.cast(inHand(), { targets: [bob] });
  settle([mine], shock);
  expect(bob.cards("hand")).toEqual(["Hill Giant"]);
});

playing("Noxious Vapors", "leaves one card of each color, and lands", ({ alice, bob, inHand, settle }) => {
  const shock = bob.put("hand", "Shock");
  bob.put("hand", "Hill Giant");
  bob.put("hand", "Sol Ring");
  bob.put("hand", "Forest");
  alice.cast(inHand());
  settle(shock);
  expect(bob.cards("hand")).toEqual(["Shock", "Forest"]);
});

playing("Rakdos Augermage", "has each pick the other's discard", ({ game, alice, bob, inPlay }) => {
  const shock = bob.put("hand", "Shock");
  bob.put("hand", "Forest");
  alice.activate(inPlay(), { targets: [bob] });
  game.resolve();
  alice.choose(shock);
  expect(bob.cards("hand")).toEqual(["Forest"]);
});

playing("Scrying Glass", "draws for an exact guess", ({ alice, bob, inPlay, settle }) => {
  bob.put("hand", "Shock");
  bob.put("hand", "Forest");
  alice.activate(inPlay(), { targets: [bob] });
  settle(1, "R");
  expect(alice.cards("hand").length).toEqual(1);
});

playing("Mindblaze", "deals 8 for an exact guess", ({ alice, bob, inHand, settle }) => {
  bob.put("library", "Shock");
  alice.cast(inHand(), { targets: [bob] });
  settle("Shock", 1);
  expect(bob.life).toEqual(12);
});

playing("Psychic Theft", "returns the card if it isn't cast", ({ game, alice, bob, inHand, settle }) => {
  const shock = bob.put("hand", "Shock");
  alice.cast(inHand(), { targets: [bob] });
  settle();
  expect(alice.canCast(shock, { targets: [bob] })).toEqual(true);
  game.advanceTo("end");
  settle();
  expect(bob.cards("hand")).toEqual(["Shock"]);
});

playing("Planeswalker's Mischief", "lets you cast the revealed spell for nothing", ({ alice, bob, inPlay, settle }) => {
  const shock = bob.put("hand", "Shock");
  alice.activate(inPlay(), { targets: [bob] });
  settle();
  alice.castAndResolve(shock, { targets: [bob] });
  expect([bob.life, shock.zone]).toEqual([18, "graveyard"]);
});

playing("Tinybones, Trinket Thief", "drains only an empty hand", ({ alice, bob, inPlay }) => {
  const bones = inPlay();
  alice.activateAndResolve(bones);
  bob.put("hand", "Shock");
  alice.activateAndResolve(bones);
  expect(bob.life).toEqual(10);
});

playing("Stinging Study", "goes by your commander's mana value", ({ alice, inHand, settle }) => {
  alice.put("command", "Isamaru, Hound of Konda", { commander: true });
  alice.cast(inHand());
  settle();
  expect([alice.cards("hand").length, alice.life]).toEqual([1, 19]);
});

playing("Lifestream's Blessing", "keeps the power that you had as you cast it", ({ alice, inHand, settle }) => {
  const elf = alice.creature("3/3");
  alice.cast(inHand());
  elf.destroy();
  settle();
  expect([alice.cards("hand").length, alice.life]).toEqual([3, 20]);
});

playing("Psychic Transfer", "needs life totals within 5", ({ alice, bob, inHand, settle }) => {
  alice.life = 14;
  alice.cast(inHand(), { targets: [bob] });
  settle();
  expect(alice.life).toEqual(14);
  alice.life = 15;
  alice.cast(inHand(), { targets: [bob] });
  settle();
  expect(bob.life).toEqual(15);
});

playing("Profane Transfusion", "makes a Horror of the difference", ({ alice, bob, inHand, settle }) => {
  alice.life = 14;
  alice.cast(inHand(), { targets: [alice, bob] });
  settle();
  expect([bob.life, tokens(alice).map(size)]).toEqual([14, ["6/6"]]);
});

playing("False Cure", "takes twice the life gained", ({ alice, bob, inHand, settle }) => {
  alice.cast(inHand());
  settle();
  bob.effect("You gain 3 life.");
  expect(bob.life).toEqual(17);
});

playing("Haunt the Network", "counts its own Thopters", ({ alice, bob, inHand, settle }) => {
  alice.cast(inHand(), { targets: [bob] });
  settle();
  expect([alice.life, bob.life]).toEqual([22, 18]);
});

playing("Rhystic Syphon", "drains unless the player pays", ({ alice, bob, inHand, settle }) => {
  alice.cast(inHand(), { targets: [bob] });
  settle(false);
  expect([alice.life, bob.life]).toEqual([25, 15]);
});

playing("Rhystic Scrying", "makes you discard if anyone pays", ({ alice, inHand, settle }) => {
  alice.cast(inHand());
  settle(false, true);
  expect(alice.cards("hand").length).toEqual(0);
});

playing(
  "Coalition Victory",
  "counts a land or creature for each of its types and colors",
  ({ game, alice, inHand, settle }) => {
    alice.permanent("Land — Plains Island Swamp Mountain Forest");
    alice.cast(inHand());
    settle();
    expect(game.over).toEqual(false);
    alice.put("battlefield", "Fusion Elemental");
    alice.cast(inHand());
    settle();
    expect(game.winner).toEqual(alice);
  },
);

playing("Multiple Choice", "does only the third thing for an X of 3", ({ alice, inHand, settle }) => {
  alice.cast(inHand(), { x: 3 });
  settle();
  expect([tokens(alice).map(size), alice.cards("hand").length]).toEqual([["4/4"], 0]);
});

playing("Boing!", "scries only for a low roll", ({ game, alice, bob, inHand, settle }) => {
  const elf = bob.creature();
  game.fixRolls(4);
  alice.cast(inHand(), { targets: [elf] });
  settle();
  expect(elf.zone).toEqual("hand");
});

playing("Zimone and Dina", "goes again with eight lands", ({ alice, bob, inPlay, settle }) => {
  alice.creature();
  for (let lands = 0; lands < 7; lands++) alice.put("battlefield", "Forest");
  alice.activate(inPlay());
  settle(true, false);
  expect([alice.cards("hand").length, bob.life]).toEqual([1, 18]);
});

playing("Baba Lysaga, Night Witch", "needs three card types", ({ alice, bob, inPlay, settle }) => {
  const brew = [alice.put("battlefield", "Ornithopter"), alice.put("battlefield", "Forest")];
  alice.activate(inPlay());
  settle(brew);
  expect([bob.life, alice.cards("hand").length]).toEqual([17, 3]);
});

playing("Wrath of the Skies", "destroys up to the energy paid", ({ alice, bob, inHand, settle }) => {
  const bears = bob.put("battlefield", "Grizzly Bears"),
    giant = bob.put("battlefield", "Hill Giant");
  alice.cast(inHand(), { x: 4 });
  settle(2);
  expect([bears.zone, giant.zone, alice.energy]).toEqual(["graveyard", "battlefield", 2]);
});
