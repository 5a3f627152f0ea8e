import { expect, expectIllegal, size, test } from "../testing/kit.ts";

test("701.3c: moving an attachment gives it a new timestamp, and attaching it where it is does nothing", ({
  alice,
}) => {
  const [elf, other] = [alice.creature(), alice.creature()];
  const gear = alice.permanent("Artifact — Equipment", "Equipped creature has flying.\nEquip {0}", { attachedTo: elf });
  alice.effect("Target creature loses flying until end of turn.", elf);
  alice.activateAndResolve(gear, { targets: [elf] });
  expect(elf.has("flying")).toBe(false);
  for (const host of [other, elf]) alice.activateAndResolve(gear, { targets: [host] });
  expect(elf.has("flying")).toBe(true);
});

test("701.4b: a Dragon was beheld although it has since stopped being one", ({ alice, bob }) => {
  const dragon = alice.creature("4/4 Dragon");
  const spell = alice.spell(
    "As an additional cost to cast this spell, you may behold a Dragon.\nIf a Dragon was beheld, you gain 2 life.",
  );
  alice.cast(spell);
  alice.choose(true);
  bob.effect("Target creature becomes a Frog until end of turn.", dragon);
  expect(alice.life).toBe(22);
});

test("701.5b: a card that is cast is a spell", ({ alice }) => {
  alice.permanent("Enchantment", "Whenever you cast a spell, you gain 1 life.");
  alice.effect(
    "You may cast target creature card from your graveyard without paying its mana cost.",
    alice.creature("1/1", "", { zone: "graveyard" }),
  );
  alice.choose(true);
  expect(alice.life).toBe(22);
});

test("701.8b, 701.8c, 701.19a, 701.21a: regeneration replaces destruction, which sacrifice and 0 toughness are not", ({
  alice,
  bob,
}) => {
  const shielded = () =>
    alice.activateAndResolve(alice.creature("2/2", "{0}: Regenerate this creature.", { damage: 1 }));
  const fighter = shielded();
  alice.attack(fighter);
  bob.effect("Destroy target creature.", fighter);
  expect([fighter.zone, fighter.damage, fighter.tapped, fighter.attacking]).toEqual(["battlefield", 0, true, false]);
  bob.effect("Destroy target creature.", fighter);
  const sacrificed = shielded();
  bob.effect("Sacrifice target creature.", sacrificed);
  expect(sacrificed.zone).toBe("battlefield");
  alice.effect("Sacrifice a creature.");
  const shrunk = shielded();
  bob.effect("Target creature gets -2/-2 until end of turn.", shrunk);
  expect([fighter.zone, sacrificed.zone, shrunk.zone]).toEqual(["graveyard", "graveyard", "graveyard"]);
});

test("701.19c: a shield can be made for a creature that can't be regenerated, but isn't applied", ({ alice, bob }) => {
  const elf = alice.creature("2/2", "{0}: Regenerate this creature.");
  bob.effect("Target creature can't be regenerated this turn.", elf);
  alice.activateAndResolve(elf);
  expect(elf.tapped).toBe(false);
  bob.effect("Destroy target creature.", elf);
  expect(elf.zone).toBe("graveyard");
});

test("701.9a, 701.9b: the discarding player chooses, unless the effect says who does or that it is random", ({
  alice,
  bob,
}) => {
  const [forest, island] = ["Forest", "Island", "Swamp", "Plains"].map((name) => bob.put("hand", name));
  alice.effect("Target player discards a card.", bob);
  bob.choose(forest);
  alice.effect("Target player reveals their hand. You choose a card from it. That player discards that card.", bob);
  alice.choose(island);
  alice.effect("Target player discards a card at random.", bob);
  expect([forest.zone, island.zone, bob.cards("graveyard").length]).toEqual(["graveyard", "graveyard", 3]);
});

test("701.10a, 701.10b, 701.10c: doubling adds a creature's present numbers, even a negative one", ({ alice }) => {
  const [elf, weak] = [alice.creature("2/3"), alice.creature("1/3", "", { counters: { "-1/-0": 3 } })];
  alice.effect("Double the power and toughness of each creature you control until end of turn.");
  expect([elf, weak].map(size)).toEqual(["4/6", "-4/6"]);
  alice.effect("Target creature has base power and toughness 1/1 until end of turn.", elf);
  expect(size(elf)).toBe("3/4");
});

test("701.10e: doubling counters is putting on as many again", ({ alice }) => {
  alice.permanent(
    "Enchantment",
    "If one or more +1/+1 counters would be put on a creature you control, that many plus one +1/+1 counters are put on it instead.",
  );
  const elf = alice.creature("2/2", "", { counters: { "+1/+1": 2 } });
  alice.effect("Double the number of +1/+1 counters on target creature.", elf);
  expect(elf.counters("+1/+1")).toBe(5);
});

test("701.12b: control is exchanged between two players, and nothing happens within one", ({ game, alice, bob }) => {
  const [one, two, theirs] = [alice.creature(), alice.creature(), bob.creature()];
  const swap = "Exchange control of two target creatures.";
  bob.effect("Gain control of target creature until end of turn.", one);
  alice.effect(swap, one, theirs);
  game.advanceTo("upkeep", bob);
  alice.effect(swap, two, theirs);
  expect([one.controller, two.controller, theirs.controller]).toEqual([alice, bob, alice]);
});

test("701.14a, 701.14d: each fighter deals its power, which isn't combat damage", ({ alice, bob }) => {
  alice.permanent("Enchantment", "Prevent all combat damage that would be dealt to creatures.");
  const [mine, theirs] = [alice.creature("3/5"), bob.creature("2/5")];
  alice.effect("Target creature fights target creature.", mine, theirs);
  expect([mine.damage, theirs.damage]).toEqual([2, 3]);
});

test("701.14b: if one fighter is gone, illegal or no creature, neither deals damage", ({ alice, bob }) => {
  for (const text of [
    "Destroy target creature.",
    "Target creature gains hexproof until end of turn.",
    "Target creature becomes an enchantment until end of turn.",
  ]) {
    const [mine, theirs] = [alice.creature("3/5"), bob.creature("2/5")];
    alice.cast(alice.spell("Target permanent fights target permanent."), { targets: [mine, theirs] });
    bob.effect(text, theirs);
    expect([mine.damage, theirs.damage]).toEqual([0, 0]);
  }
});

test("701.14c: a creature that fights itself takes twice its power", ({ alice }) => {
  const elf = alice.creature("2/5");
  alice.effect("Target creature fights target creature.", elf, elf);
  expect(elf.damage).toBe(4);
});

test("701.17a, 701.17b: a player mills what there is, but can't choose or pay to mill more", ({ alice }) => {
  alice.setLibrary(["Forest", "Island", "Swamp"]);
  alice.effect("Mill a card.");
  expect(alice.library).toEqual(["Island", "Swamp"]);
  expectIllegal(() => alice.activate(alice.permanent("Artifact", "Mill three cards: You gain 1 life.")));
  alice.effect("You may mill three cards.");
  alice.effect("Mill three cards.");
  expect([alice.library, alice.lost]).toEqual([[], false]);
});

test("701.17c, 701.17d: milled cards are found where they went, and their values add up", ({ alice, bob }) => {
  bob.permanent("Enchantment", "If a card would be put into a graveyard from anywhere, exile it instead.");
  bob.permanent("Enchantment", "If an opponent would mill one or more cards, they mill twice that many cards instead.");
  for (const cost of ["{2}", "{3}"]) alice.creature("1/1", "", { cost, zone: "library" });
  alice.effect("Mill a card. You gain life equal to the milled card's mana value.");
  expect(alice.life).toBe(25);
});

test("701.20a, 701.20b, 701.20e: a card that is revealed or looked at stays where it is, and only revealing shows everyone", ({
  alice,
  bob,
}) => {
  const top = alice.put("library", "Forest");
  alice.effect("Look at the top card of your library.");
  expect(alice.revealed).toEqual([]);
  alice.effect("Reveal the top card of your library.");
  expect([alice.revealed, top.zone, bob.canLookAt(top)]).toEqual([["Forest"], "library", false]);
});

test("701.22b, 701.22d, 701.25c, 701.25d: scrying or surveilling triggers with an empty library, but not for 0", ({
  alice,
}) => {
  alice.setLibrary([]);
  alice.permanent("Enchantment", "Whenever you scry, you gain 1 life.\nWhenever you surveil, you gain 10 life.");
  for (const verb of ["Scry", "Surveil"]) {
    alice.effect(`${verb} X, where X is the number of creatures you control.`);
    alice.effect(`${verb} 1.`);
  }
  expect(alice.life).toBe(31);
});

test("701.22c: players who scry together decide in turn order, and then the cards move", ({ alice, bob }) => {
  alice.setLibrary(["Forest", "Island"]);
  bob.setLibrary(["Swamp", "Plains"]);
  bob.effect("Each player scries 1.");
  alice.choose(["Forest"]);
  expect(alice.library).toEqual(["Forest", "Island"]);
  bob.choose(["Swamp"]);
  expect([alice.library, bob.library]).toEqual([
    ["Island", "Forest"],
    ["Plains", "Swamp"],
  ]);
});

test("701.23a, 701.23b, 701.23d, 701.23e: a search may miss a card of a stated quality, but not just any card", ({
  alice,
}) => {
  const [forest, island] = alice.setLibrary(["Forest", "Island"]);
  alice.effect("Search your library for a Forest card, put it into your hand, then shuffle.");
  expectIllegal(() => alice.choose(island));
  alice.choose([]);
  alice.effect("Search your library for a card, put it into your hand, then shuffle.");
  expectIllegal(() => alice.choose([]));
  alice.choose(forest);
  expect([alice.cards("hand"), alice.revealed]).toEqual([["Forest"], []]);
});

test("701.23f example: searching the top four cards is still a search, and the whole library is shuffled", ({
  alice,
  bob,
}) => {
  const deep = Array.from({ length: 8 }, () => bob.creature("1/1", "", { zone: "library" }).name);
  const [forest] = bob.setLibrary(["Forest", ...deep, "Island"]);
  alice.put("battlefield", "Aven Mindcensor");
  alice.permanent("Enchantment", "Whenever an opponent searches their library, you gain 1 life.");
  alice.effect("Destroy target creature.", bob.put("battlefield", "Veteran Explorer"));
  alice.choose(false);
  bob.choose(true);
  expectIllegal(() => bob.choose(["Island"]));
  bob.choose([forest]);
  expect([forest.zone, alice.life, bob.library.slice(3, 8).join() === deep.slice(3).join()]).toEqual([
    "battlefield",
    21,
    false,
  ]);
});

test("701.23h: two searches before one shuffle are one search", ({ alice, bob }) => {
  bob.permanent("Enchantment", "Whenever an opponent searches their library, you gain 1 life.");
  alice.effect(
    "Search your library for a Goblin card and put it into your hand. Search your library for an Elf card and put it into your hand. Then shuffle.",
  );
  expect(bob.life).toBe(21);
});

test("701.23i: players who search together decide in turn order, before any card moves", ({ alice, bob }) => {
  const [[mine], [theirs]] = [alice.setLibrary(["Forest"]), bob.setLibrary(["Island"])];
  bob.effect("Each player searches their library for a basic land card, puts it onto the battlefield, then shuffles.");
  alice.choose(mine);
  expect(mine.zone).toBe("library");
  bob.choose(theirs);
});

test("701.24b, 701.24e: a found card is left out of the shuffle, which counts even with no other cards", ({
  alice,
  bob,
}) => {
  bob.permanent("Enchantment", "Whenever an opponent shuffles their library, you gain 1 life.");
  const tutor = "Search your library for a Forest card, reveal it, then shuffle and put that card on top.";
  for (const others of [9, 0]) {
    alice.setLibrary([...Array(others).fill("Island"), "Forest"]);
    alice.effect(tutor);
    alice.choose("Forest");
    expect(alice.library[0]).toBe("Forest");
  }
  expect(bob.life).toBe(22);
});

test("701.24f: two shuffles at once trigger twice", ({ alice, bob }) => {
  bob.permanent("Enchantment", "Whenever an opponent shuffles their library, you gain 1 life.");
  for (let copies = 0; copies < 2; copies++) alice.put("battlefield", "Darksteel Colossus");
  alice.effect("Sacrifice all creatures you control.");
  expect(bob.life).toBe(22);
});

test("701.26a, 701.26b: only an untapped permanent becomes tapped, and only a tapped one untapped", ({ alice }) => {
  const elf = alice.creature(
    "2/2",
    "Whenever this creature becomes tapped, you gain 1 life.\nWhenever this creature becomes untapped, you gain 10 life.",
  );
  for (const verb of ["Untap", "Tap", "Tap", "Untap"]) alice.effect(`${verb} target creature.`, elf);
  expect(alice.life).toBe(31);
});

test("701.3d: unattached Equipment stays on the battlefield", ({ alice }) => {
  const gear = alice.permanent("Artifact — Equipment", "{0}: Unattach ~.", { attachedTo: alice.creature() });
  expect([alice.activateAndResolve(gear).zone, gear.attachedTo]).toEqual(["battlefield", undefined]);
});

test("701.20a: a card whose ability is activated from a hand stays revealed while that ability is on the stack", ({
  game,
  alice,
  bob,
}) => {
  const card = alice.creature("2/2", "{0}, Reveal this card from your hand: You gain 1 life.", { zone: "hand" });
  alice.activate(card);
  expect(bob.canLookAt(card)).toBe(true);
  game.resolve();
  expect(bob.canLookAt(card)).toBe(false);
});

test("701.20d, 701.24a: shuffled cards are new objects, in a new order", ({ alice }) => {
  const names = Array.from({ length: 8 }, () => alice.creature("1/1", "", { zone: "library" }).name);
  const [top] = alice.setLibrary(names);
  alice.effect("Reveal the top card of your library. You may play that card this turn.");
  expect(alice.canCast(top)).toBe(true);
  alice.effect("Shuffle your library.");
  expect([alice.canCast(top), alice.library.join() === names.join()]).toEqual([false, false]);
});

test("701.69a: healing removes marked damage", ({ alice, defineData }) => {
  const abilities = [{ kind: "activated", cost: {}, effects: [{ do: "heal", what: "self" }] }];
  const troll = alice.put(
    "battlefield",
    defineData("Mender", { types: ["creature"], power: 2, toughness: 5, abilities }),
    { damage: 3 },
  );
  expect(alice.activateAndResolve(troll).damage).toBe(0);
});

test("701.11a, 701.11b, 701.11c: tripling adds twice a creature's numbers, even a negative one", ({ alice }) => {
  const [elf, weak] = [alice.creature("2/3"), alice.creature("1/1", "", { counters: { "-1/-0": 2 } })];
  for (const target of [elf, weak])
    alice.effect("Triple target creature's power and toughness until end of turn.", target);
  expect([elf, weak].map(size)).toEqual(["6/9", "-3/3"]);
  alice.effect("Target creature has base power and toughness 1/1 until end of turn.", elf);
  expect(size(elf)).toBe("5/7");
});

test("701.12d, 701.12f: two zones trade their cards, even if one is empty", ({ alice }) => {
  alice.put("graveyard", "Forest");
  const first = alice.effect("Exchange your hand and graveyard.");
  expect(alice.cards("hand")).toEqual(["Forest"]);
  alice.effect("Exchange your hand and graveyard.");
  expect([alice.cards("hand"), alice.cards("graveyard")[0]]).toEqual([[first.name], "Forest"]);
});

test("701.12g: a life total and a toughness are exchanged, unless the life can't be gained", ({ alice, bob }) => {
  const tree = alice.put("battlefield", "Tree of Redemption", { counters: { "+1/+1": 1 } });
  alice.activateAndResolve(tree);
  expect([alice.life, tree.toughness]).toEqual([14, 21]);
  bob.permanent("Enchantment", "Players can't gain life.");
  tree.untap();
  alice.activateAndResolve(tree);
  expect([alice.life, tree.toughness]).toEqual([14, 21]);
});

test("701.19b: a static ability regenerates each time, but not what can't be regenerated", ({ alice, bob }) => {
  const troll = alice.creature("2/2", "If this creature would be destroyed, regenerate it.");
  for (let times = 0; times < 2; times++) bob.effect("Destroy target creature.", troll);
  expect([troll.zone, troll.tapped]).toEqual(["battlefield", true]);
  bob.effect("Destroy target creature. It can't be regenerated.", troll);
  expect(troll.zone).toBe("graveyard");
});

test("701.23b example: a search for all such cards must find those in a graveyard, and may leave those in a library", ({
  game,
  alice,
  bob,
}) => {
  game.supplyMana();
  const [mine, dead, first, second] = ["battlefield", "graveyard", "library", "library"].map((zone) =>
    bob.put(zone, "Howling Mine"),
  );
  alice.castAndResolve("Splinter", { targets: [mine] });
  alice.choose([first]);
  expect([dead, first, second].map(({ zone }) => zone)).toEqual(["exile", "exile", "library"]);
});

test("701.23c example: a search for an undefined name finds nothing", ({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("graveyard", "Grizzly Bears");
  alice.castAndResolve("Lobotomy", { targets: [bob] });
  expect([bob.cards("exile"), bob.library.length]).toEqual([[], 20]);
});
