import { count, expect, size, tokens } from "../testing/kit.ts";
import { playing } from "../testing/playing.ts";

playing("Retribution", "has the opponent sacrifice one and shrinks the other", ({ alice, bob, inHand, settle }) => {
  const a = bob.creature(),
    b = bob.creature();
  alice.cast(inHand(), { targets: [a, b] });
  settle(a);
  expect([a.zone, size(b)]).toEqual(["graveyard", "1/1"]);
});

playing("Trial of Agony", "burns the one that the opponent picks", ({ alice, bob, inHand, settle }) => {
  const a = bob.creature(),
    b = bob.creature(),
    elf = alice.creature();
  alice.cast(inHand(), { targets: [a, b] });
  settle(a);
  alice.attack(elf);
  expect([a.zone, bob.canBlock([b, elf])]).toEqual(["graveyard", false]);
});

playing("Cannibalize", "feeds one creature to the other", ({ alice, bob, inHand, settle }) => {
  const a = bob.creature(),
    b = bob.creature();
  alice.cast(inHand(), { targets: [a, b] });
  settle(a);
  expect([a.zone, size(b)]).toEqual(["exile", "4/4"]);
});

playing("Barrin's Spite", "takes the only legal target", ({ alice, bob, inHand, settle }) => {
  const a = bob.creature(),
    b = bob.creature();
  alice.cast(inHand(), { targets: [a, b] });
  b.moveTo("exile");
  settle();
  expect(a.zone).toEqual("graveyard");
});

playing("Incriminate", "leaves the choice to the creatures' controller", ({ game, alice, bob, inHand }) => {
  const a = bob.creature(),
    b = bob.creature();
  alice.cast(inHand(), { targets: [a, b] });
  game.resolve();
  bob.choose(b);
  expect([a.zone, b.zone]).toEqual(["battlefield", "graveyard"]);
});

playing("Duneblast", "spares one creature", ({ alice, bob, inHand, settle }) => {
  const a = alice.creature(),
    b = bob.creature();
  alice.cast(inHand());
  settle([a]);
  expect([a.zone, b.zone]).toEqual(["battlefield", "graveyard"]);
});

playing("Urza's Sylex", "leaves each player six lands", ({ alice, bob, inPlay, settle }) => {
  const land = bob.put("battlefield", "Forest"),
    elf = bob.creature();
  alice.activate(inPlay());
  settle(false);
  expect([land.zone, elf.zone]).toEqual(["battlefield", "graveyard"]);
});

playing("Ultimate Magic: Meteor", "only deals damage when cast from the hand", ({ alice, bob, inHand, settle }) => {
  const land = bob.put("battlefield", "Forest"),
    elf = bob.creature();
  alice.cast(inHand());
  settle();
  expect([land.zone, elf.zone]).toEqual(["battlefield", "graveyard"]);
});

playing("By Invitation Only", "takes all that a player has if they have too few", ({ alice, bob, inHand, settle }) => {
  const elf = bob.creature();
  alice.cast(inHand());
  settle(2);
  expect(elf.zone).toEqual("graveyard");
});

playing("Decree of Annihilation", "leaves enchantments", ({ alice, bob, inHand, settle }) => {
  bob.creature();
  bob.put("hand", "Shock");
  bob.put("graveyard", "Shock");
  bob.put("battlefield", "Glorious Anthem");
  alice.cast(inHand());
  settle();
  expect([bob.cards("exile").length, bob.cards("battlefield")]).toEqual([3, ["Glorious Anthem"]]);
});

playing("Worldfire", "leaves everyone at 1 life with nothing", ({ alice, bob, inHand, settle }) => {
  bob.creature();
  bob.put("hand", "Shock");
  alice.cast(inHand());
  settle();
  expect([bob.cards("exile").length, bob.life, alice.cards("graveyard")]).toEqual([2, 1, ["Worldfire"]]);
});

playing("Sway of the Stars", "starts everyone again at 7", ({ alice, bob, inHand, settle }) => {
  bob.creature();
  alice.cast(inHand());
  settle();
  expect([bob.cards("hand").length, bob.library.length, bob.life]).toEqual([7, 14, 7]);
});

playing(
  "The Great Aurora",
  "draws a card for each card and permanent shuffled away",
  ({ alice, bob, inHand, settle }) => {
    bob.creature();
    bob.put("hand", "Shock");
    bob.setLibrary([]);
    alice.cast(inHand());
    settle();
    expect([bob.cards("hand").length, bob.cards("battlefield")]).toEqual([2, []]);
  },
);

playing("Telim'Tor's Edict", "reaches a permanent that you only own", ({ alice, bob, inHand, settle }) => {
  const elf = alice.creature("2/2", "", { controller: bob });
  alice.cast(inHand(), { targets: [elf] });
  settle();
  expect(elf.zone).toEqual("exile");
});

playing(
  "Anoint with Affliction",
  "exiles a big creature only if its controller is corrupted",
  ({ alice, bob, inHand, settle }) => {
    const giant = bob.put("battlefield", "Hill Giant");
    alice.cast(inHand(), { targets: [giant] });
    settle();
    expect(giant.zone).toEqual("battlefield");
    bob.poison = 3;
    alice.cast(inHand(), { targets: [giant] });
    settle();
    expect(giant.zone).toEqual("exile");
  },
);

playing("Expel the Unworthy", "reaches any creature when kicked", ({ alice, bob, inHand, settle }) => {
  const giant = bob.put("battlefield", "Hill Giant");
  alice.cast(inHand(), { targets: [giant], kicked: true });
  settle();
  expect([giant.zone, bob.life]).toEqual(["exile", 24]);
});

playing("Vortex Elemental", "takes its blocker with it", ({ alice, bob, inPlay, settle }) => {
  const vortex = inPlay(),
    elf = bob.creature();
  alice.attack(vortex);
  bob.block([elf, vortex]);
  alice.activate(vortex, { ability: 0 });
  settle();
  expect([vortex.zone, elf.zone]).toEqual(["library", "library"]);
});

playing("Gomazoa", "takes the creature that it blocks", ({ game, alice, bob, inPlay, settle }) => {
  game.startAt("declare attackers", bob);
  const jelly = inPlay(),
    elf = bob.creature();
  bob.attack(elf);
  alice.block([jelly, elf]);
  alice.activate(jelly);
  settle();
  expect([jelly.zone, elf.zone]).toEqual(["library", "library"]);
});

playing("Void Stalker", "takes the target with it", ({ alice, bob, inPlay, settle }) => {
  const elf = bob.creature();
  alice.activate(inPlay(), { targets: [elf] });
  settle();
  expect([elf.zone, alice.library.length]).toEqual(["library", 21]);
});

playing("Recoil", "makes the owner discard", ({ alice, bob, inHand, settle }) => {
  const elf = bob.creature();
  alice.cast(inHand(), { targets: [elf] });
  settle();
  expect(elf.zone).toEqual("graveyard");
});

playing("Compelling Deterrence", "looks for a Zombie afterwards", ({ alice, inHand, settle }) => {
  const zombie = alice.creature("2/2 Zombie");
  alice.cast(inHand(), { targets: [zombie] });
  settle();
  expect(zombie.zone).toEqual("hand");
});

playing("Seeds of Innocence", "pays each controller the mana value", ({ alice, bob, inHand, settle }) => {
  bob.put("battlefield", "Sol Ring");
  bob.put("battlefield", "Bonesplitter");
  alice.cast(inHand());
  settle();
  expect([bob.life, bob.cards("battlefield")]).toEqual([22, []]);
});

playing("Endless Detour", "reaches a card in a graveyard", ({ alice, bob, inHand, settle }) => {
  alice.cast(inHand(), { targets: [bob.put("graveyard", "Shock")] });
  settle("bottom");
  expect(bob.library.at(-1)).toEqual("Shock");
});

playing("Void", "takes permanents and cards of the chosen size", ({ alice, bob, inHand, settle }) => {
  const ring = bob.put("battlefield", "Sol Ring");
  bob.put("hand", "Shock");
  bob.put("hand", "Hill Giant");
  alice.cast(inHand(), { targets: [bob] });
  settle(1);
  expect([ring.zone, bob.cards("hand")]).toEqual(["graveyard", ["Hill Giant"]]);
});

playing("Essence Filter", "can spare white enchantments", ({ alice, bob, inHand, settle }) => {
  const anthem = alice.put("battlefield", "Glorious Anthem"),
    other = bob.permanent("Enchantment");
  alice.cast(inHand());
  settle(1);
  expect([anthem.zone, other.zone]).toEqual(["battlefield", "graveyard"]);
});

playing("Reign of Terror", "costs 2 life for each death", ({ alice, bob, inHand, settle }) => {
  bob.put("battlefield", "Grizzly Bears");
  const angel = bob.put("battlefield", "Serra Angel");
  alice.cast(inHand());
  settle(0);
  expect([alice.life, angel.zone]).toEqual([18, "battlefield"]);
});

playing("Consuming Tide", "leaves each player one nonland permanent", ({ alice, bob, inHand, settle }) => {
  const a = bob.creature(),
    b = bob.creature();
  alice.cast(inHand());
  settle(a);
  expect([a.zone, b.zone, alice.cards("hand").length]).toEqual(["battlefield", "hand", 1]);
});

playing(
  "Sculpted Sunburst",
  "lets an opponent keep only a creature that is no stronger",
  ({ alice, bob, inHand, settle }) => {
    alice.creature();
    const small = bob.creature(),
      big = bob.creature("5/5");
    alice.cast(inHand());
    settle();
    expect([small.zone, big.zone]).toEqual(["battlefield", "exile"]);
  },
);

playing(
  "Faerie Slumber Party",
  "makes two Faeries for an opponent who lost a creature",
  ({ alice, bob, inHand, settle }) => {
    bob.creature();
    bob.creature();
    alice.creature();
    alice.cast(inHand());
    settle();
    expect(tokens(alice).length).toEqual(2);
  },
);

playing("Liliana's Defeat", "costs no life for another permanent", ({ alice, bob, inHand, settle }) => {
  alice.cast(inHand(), { targets: [bob.put("battlefield", "Walking Corpse")] });
  settle();
  alice.cast(inHand(), { targets: [bob.put("battlefield", "Liliana of the Veil")] });
  settle();
  expect(bob.life).toEqual(17);
});

playing("Planar Overlay", "takes a land of each type", ({ alice, bob, inHand, settle }) => {
  bob.put("battlefield", "Forest");
  bob.put("battlefield", "Island");
  bob.put("battlefield", "Wastes");
  alice.cast(inHand());
  settle();
  expect(bob.cards("battlefield")).toEqual(["Wastes"]);
});

playing("Global Ruin", "takes lands with no basic type", ({ alice, bob, inHand, settle }) => {
  bob.put("battlefield", "Forest");
  bob.put("battlefield", "Wastes");
  alice.cast(inHand());
  settle();
  expect(bob.cards("battlefield")).toEqual(["Forest"]);
});

playing("Balance", "brings everyone down to the fewest", ({ alice, bob, inHand, settle }) => {
  alice.put("battlefield", "Plains");
  const forest = bob.put("battlefield", "Forest");
  bob.put("battlefield", "Island");
  bob.put("hand", "Shock");
  bob.creature();
  alice.cast(inHand());
  settle(forest);
  expect([bob.cards("battlefield"), bob.cards("hand").length, count(alice, "Plains")]).toEqual([["Forest"], 0, 1]);
});

playing("Magus of the Balance", "isn't counted among the creatures", ({ alice, bob, inPlay, settle }) => {
  const elf = bob.creature();
  alice.activate(inPlay());
  settle();
  expect(elf.zone).toEqual("graveyard");
});

playing("Balancing Act", "counts all permanents together", ({ alice, bob, inHand, settle }) => {
  alice.put("battlefield", "Plains");
  const elf = bob.creature();
  bob.put("battlefield", "Forest");
  alice.cast(inHand());
  settle(elf);
  expect([elf.zone, count(bob, "Forest")]).toEqual(["battlefield", 0]);
});

playing("Pox", "rounds each third up", ({ alice, bob, inHand, settle }) => {
  bob.life = 5;
  const elf = bob.creature();
  bob.put("hand", "Shock");
  alice.cast(inHand());
  settle();
  expect([alice.life, bob.life, elf.zone, bob.cards("hand").length]).toEqual([13, 3, "graveyard", 0]);
});

playing("Extinction Event", "counts a mana value of 0 as even", ({ alice, bob, inHand, settle }) => {
  const zero = bob.creature(),
    angel = bob.put("battlefield", "Serra Angel");
  alice.cast(inHand());
  settle("even");
  expect([zero.zone, angel.zone]).toEqual(["exile", "battlefield"]);
});

playing("Mutinous Massacre", "takes over the survivors", ({ alice, bob, inHand, settle }) => {
  const zero = bob.creature(),
    angel = bob.put("battlefield", "Serra Angel");
  alice.cast(inHand());
  settle("odd");
  expect([zero.controller, zero.has("haste"), angel.zone]).toEqual([alice, true, "graveyard"]);
});

playing("Zimone's Hypothesis", "goes by power", ({ alice, bob, inHand, settle }) => {
  const two = bob.creature(),
    three = bob.creature("3/3");
  alice.cast(inHand());
  settle(false, "odd");
  expect([two.zone, three.zone]).toEqual(["battlefield", "hand"]);
});
