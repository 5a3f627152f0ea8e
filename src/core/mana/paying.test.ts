import { expect, expectIllegal, test } from "../testing/kit.ts";

const lands = (player, ...names) => names.map((name) => player.put("battlefield", name));
const costing = (player, cost) => player.creature("1/1", "", { cost, zone: "hand" });

test("601.2g: a Plains feeds a Signet, so that with a Swamp they pay {2}{B}", ({ alice }) => {
  lands(alice, "Swamp", "Plains", "Azorius Signet");
  expect(alice.castFromHand("Phyrexian Rager").zone).toBe("stack");
});

test("601.2g: lands that a filter doesn't need stay untapped", ({ alice }) => {
  const [swamp, forest, plains] = lands(alice, "Swamp", "Forest", "Plains", "Mystic Gate");
  alice.cast(costing(alice, "{U}{U}"));
  expect([swamp.tapped, forest.tapped, plains.tapped, alice.manaPool]).toEqual([false, false, true, ""]);
});

test("601.2g: a land and a Signet are used before a Lotus Petal", ({ alice }) => {
  const [petal] = lands(alice, "Lotus Petal", "Swamp", "Azorius Signet");
  alice.cast(costing(alice, "{U}"));
  expect(petal.zone).toBe("battlefield");
});

test("601.2h: two Signets can't start each other", ({ alice }) => {
  lands(alice, "Azorius Signet", "Boros Signet");
  expectIllegal(() => alice.cast(costing(alice, "{W}")), "601.2h");
});

test("601.2h: six filter lands and a Plains make seven mana, and not eight", ({ alice }) => {
  lands(alice, "Mystic Gate", "Sunken Ruins", "Graven Cairns", "Fire-Lit Thicket", "Wooded Bastion", "Fetid Heath");
  lands(alice, "Plains");
  const spell = alice.put("hand", "Exsanguinate");
  expectIllegal(() => alice.cast(spell, { x: 6 }), "601.2h");
  alice.cast(spell, { x: 5 });
  expect(spell.zone).toBe("stack");
});

test("605.3a: a mana ability of a card in hand pays for a spell", ({ game, alice, bob }) => {
  const guide = alice.put("hand", "Simian Spirit Guide");
  alice.castFromHand("Shock", { targets: [bob] });
  game.resolveAll();
  expect([guide.zone, bob.life]).toEqual(["exile", 18]);
});

test("605.3a: two storage counters make {W}{U}, with the land's own mana paying the {1}", ({ alice }) => {
  alice.put("battlefield", "Calciform Pools", { counters: { storage: 2 } });
  expect(alice.castFromHand("Deft Duelist").zone).toBe("stack");
});

test("601.2g: a creature is tapped for mana before it is sacrificed for more", ({ alice }) => {
  const [elves] = lands(alice, "Llanowar Elves", "Phyrexian Altar");
  alice.cast(costing(alice, "{1}{U}"));
  expect(elves.zone).toBe("graveyard");
});

test("601.2g, 601.2h: the only creature isn't sacrificed for mana when the spell needs it too", ({ alice }) => {
  const [pet, petal] = lands(alice, "Blood Pet", "Lotus Petal");
  const rites = alice.castFromHand("Village Rites");
  expect([rites.zone, pet.zone, petal.zone]).toEqual(["stack", "graveyard", "graveyard"]);
});

test("601.2h: twelve different lands, three Signets and a Lotus Petal are found to be one mana short", ({ alice }) => {
  lands(alice, "Plains", "Island", "Swamp", "Mountain", "Forest", "Tundra", "Badlands", "Bayou", "Taiga", "Savannah");
  lands(alice, "Gaea's Cradle", "City of Brass", "Azorius Signet", "Boros Signet", "Dimir Signet", "Lotus Petal");
  expectIllegal(() => alice.cast(costing(alice, "{13}{U}{U}{U}")), "601.2h");
  const spell = costing(alice, "{12}{U}{U}{U}");
  alice.cast(spell);
  expect(spell.zone).toBe("stack");
});

test("106.7, 608.2h: what a sacrificed land could produce is read from the land as it last existed", ({ alice }) => {
  const [resources] = lands(alice, "Squandered Resources", "Swamp");
  alice.activate(resources);
  expect(alice.manaPool).toBe("{B}");
});

test("602.1e: leave to pay an activation cost with any color covers what other effects add to it", ({ alice }) => {
  const leave = "You may spend mana as though it were mana of any color to pay the activation costs of ~'s abilities.";
  const [free, plain] = [leave, ""].map((text) => alice.creature("1/1", `{U}: You gain 1 life.\n${text}`.trim()));
  alice.permanent("Artifact", "Activated abilities of creatures cost {1} more to activate.");
  alice.addMana("{R}{R}");
  expectIllegal(() => alice.activate(plain), "601.2h");
  alice.activateAndResolve(free);
  expect(alice.life).toBe(21);
});

test("106.6: mana for spells cast from exile pays for those, and for no others", ({ game, alice, bob }) => {
  alice.put("library", "Forest");
  const exiled = alice.put("library", "Shock");
  const watch = alice.castAndResolve("Interdimensional Web Watch", { mana: "{4}" });
  alice.activate(watch);
  alice.choose([["R", 2]]);
  expectIllegal(() => alice.castFromHand("Shock", { targets: [bob] }), "106.6");
  alice.cast(exiled, { targets: [bob] });
  game.resolveAll();
  expect(bob.life).toBe(18);
});
