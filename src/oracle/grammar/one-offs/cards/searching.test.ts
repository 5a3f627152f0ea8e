import { count, expect } from "../../../../core/testing/kit.ts";
import { playing } from "../../../../core/testing/playing.ts";

playing("Glimpse of Tomorrow", "tokens count, but only cards are revealed", ({ alice, settle }) => {
  for (const _ of [1, 2]) alice.put("battlefield", "Grizzly Bears", { token: true });
  alice.setLibrary(["Hill Giant", "Hill Giant"]);
  const card = alice.put("exile", "Glimpse of Tomorrow", { counters: { time: 1 } });
  card.removeCounters("time", 1, { asEffect: true });
  settle(true);
  expect(count(alice, "Hill Giant")).toEqual(2);
});

playing("Warp World", "each player gets their own number of cards", ({ alice, bob, inHand, settle }) => {
  alice.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Hill Giant");
  bob.put("battlefield", "Hill Giant");
  alice.setLibrary(["Grizzly Bears", "Grizzly Bears", "Grizzly Bears"]);
  bob.setLibrary(["Hill Giant", "Hill Giant"]);
  alice.cast(inHand());
  settle();
  expect([count(alice, "Grizzly Bears"), count(bob, "Hill Giant")]).toEqual([1, 2]);
});

playing(
  "Kroxa, Titan of Death's Hunger",
  "a land costs life and a nonland doesn't",
  ({ table, alice, bob, inPlay, settle }) => {
    const { carol } = table;
    const card = inPlay();
    bob.put("hand", "Forest");
    carol.put("hand", "Grizzly Bears");
    alice.attack([card, bob]);
    settle();
    expect([bob.life, carol.life]).toEqual([17, 20]);
  },
  { players: 3 },
);

playing(
  "Creeping Dread",
  "only a shared card type costs life",
  ({ table, game, alice, bob, inPlay, settle }) => {
    const { carol } = table;
    inPlay();
    game.startAt("end", carol);
    alice.put("hand", "Grizzly Bears");
    bob.put("hand", "Hill Giant");
    carol.put("hand", "Forest");
    game.advanceTo("upkeep", alice);
    settle();
    expect([bob.life, carol.life]).toEqual([17, 20]);
  },
  { players: 3 },
);

playing("Chains of Mephistopheles", "an empty hand mills, and a card is traded", ({ alice, inPlay }) => {
  inPlay();
  alice.setLibrary(["Grizzly Bears", "Hill Giant"]);
  alice.draw();
  alice.put("hand", "Forest");
  alice.draw();
  expect([alice.cards("hand"), alice.cards("graveyard").length]).toEqual([["Hill Giant"], 2]);
});

playing("Zoyowa's Justice", "the owner discovers", ({ alice, bob, inHand, settle }) => {
  const bears = bob.put("battlefield", "Grizzly Bears");
  bob.setLibrary(["Hill Giant"]);
  alice.cast(inHand(), { targets: [bears] });
  settle(false);
  expect(bob.cards("hand")).toEqual(["Grizzly Bears"]);
});

playing("Expand the Sphere", "one land short proliferates once", ({ alice, inHand, settle }) => {
  const elf = alice.creature("2/2", "", { counters: { "+1/+1": 1 } });
  const [land] = alice.setLibrary(["Forest", "Grizzly Bears"]);
  alice.cast(inHand());
  settle([land], [elf]);
  expect([land.tapped, elf.counters("+1/+1")]).toEqual([true, 2]);
});

playing("Distended Mindbender", "one cheap card and one dear", ({ alice, bob, inHand, settle }) => {
  bob.put("hand", "Forest");
  bob.put("hand", "Grizzly Bears");
  bob.put("hand", "Hill Giant");
  alice.cast(inHand());
  settle();
  expect(bob.cards("hand")).toEqual(["Forest"]);
});

playing("The Stone Brain", "only cards from the hand are replaced", ({ alice, bob, inPlay, settle }) => {
  const found = [bob.put("hand", "Grizzly Bears"), bob.put("graveyard", "Grizzly Bears")];
  alice.activate(inPlay(), { targets: [bob] });
  settle("Grizzly Bears", found);
  expect([bob.cards("hand"), bob.cards("exile").length]).toEqual([["Wastes"], 2]);
});

playing(
  "Invasive Surgery",
  "with delirium the countered card is exiled too",
  ({ game, alice, bob, inHand, settle }) => {
    for (const name of ["Grizzly Bears", "Forest", "Lightning Bolt", "Divination"]) alice.put("graveyard", name);
    game.startAt("precombat main", bob);
    const other = bob.put("hand", "Divination");
    const spell = bob.castFromHand("Divination");
    alice.cast(inHand(), { targets: [spell] });
    settle([spell, other]);
    expect(bob.cards("exile").length).toEqual(2);
  },
);

playing("Transmute Artifact", "the difference goes unpaid", ({ alice, inHand, settle }) => {
  alice.put("battlefield", "Ornithopter");
  const [ring] = alice.setLibrary(["Sol Ring"]);
  alice.cast(inHand());
  settle(ring, false);
  expect(ring.zone).toEqual("graveyard");
});

playing("Demonlord Belzenlok", "it stops at a cheap card", ({ alice, inHand, settle }) => {
  alice.setLibrary(["Hill Giant", "Forest", "Grizzly Bears", "Hill Giant"]);
  alice.cast(inHand());
  settle();
  expect([alice.life, alice.cards("exile"), alice.library]).toEqual([18, ["Forest"], ["Hill Giant"]]);
});

playing("Triumph of Saint Katherine", "it goes among the top seven", ({ alice, inPlay, settle }) => {
  const card = inPlay();
  card.destroy();
  settle();
  expect(alice.library.slice(0, 7).includes(card.name)).toEqual(true);
});

playing("Underdark Rift", "the roll sets the depth", ({ game, alice, bob, inPlay }) => {
  const bears = bob.put("battlefield", "Grizzly Bears");
  game.fixRolls(2);
  alice.activateAndResolve(inPlay(), { ability: 1, targets: [bears] });
  expect(bob.library.indexOf("Grizzly Bears")).toEqual(2);
});

playing("Reclaim the Wastes", "kicked, it finds two", ({ alice, inHand, settle }) => {
  const lands = alice.setLibrary(["Forest", "Island"]);
  alice.cast(inHand(), { kicked: true });
  settle(lands);
  expect(alice.cards("hand").length).toEqual(2);
});

playing("See the Unwritten", "ferocious takes two", ({ alice, inHand, settle }) => {
  alice.creature("4/4");
  const [first, second] = alice.setLibrary(["Grizzly Bears", "Hill Giant", "Forest"]);
  alice.cast(inHand());
  settle([first, second]);
  expect([alice.cards("battlefield").length, alice.library]).toEqual([3, []]);
});

playing("The Five Doctors", "kicked, they enter", ({ alice, inHand, settle }) => {
  const doctor = alice.creature("2/2 Doctor", "", { zone: "graveyard" });
  alice.cast(inHand(), { kicked: true });
  settle(0, [doctor]);
  expect(doctor.zone).toEqual("battlefield");
});

playing("Temporal Cleansing", "the owner picks second from the top", ({ alice, bob, inHand, settle }) => {
  alice.cast(inHand(), { targets: [bob.put("battlefield", "Grizzly Bears")] });
  settle(0);
  expect(bob.library.indexOf("Grizzly Bears")).toEqual(1);
});

playing("Enduring Renewal", "a creature isn't drawn", ({ alice, inPlay }) => {
  inPlay();
  alice.setLibrary(["Grizzly Bears", "Forest"]);
  alice.draw(2);
  expect([alice.cards("graveyard"), alice.cards("hand")]).toEqual([["Grizzly Bears"], ["Forest"]]);
});

playing("Synthetic Destiny", "tokens count", ({ game, alice, inHand, settle }) => {
  alice.put("battlefield", "Grizzly Bears", { token: true });
  alice.setLibrary(["Forest", "Hill Giant", "Hill Giant"]);
  alice.cast(inHand());
  settle();
  game.advanceTo("end");
  settle();
  expect(alice.cards("battlefield")).toEqual(["Hill Giant"]);
});

playing("Fblthp, the Lost", "from the library it draws two", ({ alice, settle }) => {
  alice.put("library", "Fblthp, the Lost").moveTo("battlefield", { asEffect: true });
  settle();
  expect(alice.cards("hand").length).toEqual(2);
});

playing("The Deck of Many Things", "the owner loses when the creature dies", ({ game, alice, bob, inPlay, settle }) => {
  const bears = bob.put("graveyard", "Grizzly Bears");
  game.fixRolls(20);
  alice.activateAndResolve(inPlay());
  bears.destroy();
  settle();
  expect(game.winner).toEqual(alice);
});

playing("Kumena's Awakening", "with the blessing only you draw", ({ game, alice, bob, inPlay, settle }) => {
  inPlay();
  alice.hasCitysBlessing = true;
  game.startAt("end", bob);
  game.advanceTo("upkeep", alice);
  settle();
  expect([alice.cards("hand").length, bob.cards("hand").length]).toEqual([1, 0]);
});
