import { expect, size, test } from "../testing/kit.ts";

test("604.2, 611.1, 611.3, 611.3a: a static effect covers whatever fits, for as long as its permanent has the ability", ({
  alice,
}) => {
  const lord = alice.creature("2/2", "Other creatures you control get +1/+1.");
  const elf = alice.castAndResolve(alice.creature("2/2", "", { zone: "hand" }));
  expect(size(elf)).toBe("3/3");
  alice.effect("Target creature loses all abilities until end of turn.", lord);
  expect(size(elf)).toBe("2/2");
});

test("604.3, 604.3a: an ability that defines size works in every zone, and one that has a condition doesn't", ({
  alice,
}) => {
  alice.permanent("Land");
  const defined = alice.creature("*/*", "~'s power and toughness are each equal to the number of lands you control.", {
    zone: "graveyard",
  });
  const conditional = alice.creature(
    "2/2",
    "As long as you control a land, this creature has base power and toughness 5/5.",
    { zone: "graveyard" },
  );
  expect([size(defined), size(conditional)]).toEqual(["1/1", "2/2"]);
});

test("604.4: an Equipment's effect moves with it, even onto a creature that can't be targeted", ({ alice }) => {
  const [first, second] = [alice.creature(), alice.creature("2/2", "Shroud", { zone: "hand" })];
  const text = "Equipped creature gets +1/+1.\nWhenever a creature you control enters, attach this Equipment to it.";
  alice.permanent("Artifact — Equipment", text, { attachedTo: first });
  alice.castAndResolve(second);
  expect([size(first), size(second)]).toEqual(["2/2", "3/3"]);
});

test("604.7: a static ability doesn't read a creature that has just left", ({ alice, defineData }) => {
  const [host, other] = [alice.creature("4/4"), alice.creature("1/1", "", { cost: "{1}" })];
  const exists = { test: "matches", what: "attached", filter: { types: ["creature"] } };
  const affects = { ref: "all", filter: { types: ["creature"] } };
  const bonus = { kind: "static", affects, if: exists, changes: [{ change: "boost", power: 2, toughness: 0 }] };
  alice.put("battlefield", defineData("Banner", { types: ["artifact"], subtypes: ["Equipment"], abilities: [bonus] }), {
    attachedTo: host,
  });
  expect(other.power).toBe(3);
  alice.effect("Destroy target creature. You gain life equal to the greatest power among creatures you control.", host);
  expect(alice.life).toBe(21);
});

test("611.2, 611.2a, 611.2d: a resolved effect keeps its X, and lasts as it says or else for good", ({
  game,
  alice,
  bob,
}) => {
  const elf = alice.creature();
  alice.permanent("Land");
  alice.effect("Target creature gets +X/+X until end of turn, where X is the number of lands you control.", elf);
  alice.effect("Target creature gains flying.", elf);
  alice.permanent("Land");
  expect(size(elf)).toBe("3/3");
  game.advanceTo("upkeep", bob);
  expect([size(elf), elf.has("flying")]).toEqual(["2/2", true]);
});

test("611.2f: an effect on the next spell applies to that one alone, from the moment it is put on the stack", ({
  game,
  alice,
}) => {
  alice.effect("The next spell you cast this turn costs {1} less to cast.");
  const [first, second] = [0, 1].map(() => alice.spell("You gain 1 life.", { cost: "{1}" }));
  alice.castAndResolve(first);
  expect([alice.life, game.isLegal(() => alice.cast(second))]).toEqual([21, false]);
});

test("613.1, 613.1a, 613.1b, 613.1d, 613.1e, 613.1f, 613.1g: the layers apply in their order, though made in the reverse", ({
  alice,
  bob,
}) => {
  const subject = bob.creature("1/1 Rat");
  const model = bob.creature("3/3 Elf");
  for (const text of [
    "Creatures with flying get +1/+1.",
    "Blue creatures have flying.",
    "All Wizards are blue.",
    "Elves you control are Wizards in addition to their other types.",
  ])
    alice.permanent("Enchantment", text);
  alice.aura(subject, "You control enchanted creature.");
  alice.effect("Target creature becomes a copy of another target creature until end of turn.", subject, model);
  expect([size(subject), size(model)]).toEqual(["4/4", "3/3"]);
});

test("613.2, 613.2a, 613.2b, 613.2c: being face down covers a later copy effect, and is what a copy gets", ({
  alice,
}) => {
  const hidden = alice.creature("5/5", "Morph {0}", { faceDown: true });
  const [model, third] = [alice.creature("4/4", "Morph {0}"), alice.creature("1/1")];
  const copy = "Target creature becomes a copy of another target creature until end of turn.";
  alice.effect(copy, hidden, model);
  alice.effect("Target creature gets +1/+1 until end of turn.", hidden);
  alice.effect(copy, third, hidden);
  expect([size(hidden), size(third)]).toEqual(["3/3", "2/2"]);
  alice.turnFaceUp(hidden);
  expect(size(hidden)).toBe("5/5");
});

test("613.3: an ability that defines color applies before an earlier effect that sets it", ({ alice }) => {
  alice.permanent("Enchantment", "All creatures are black.");
  expect(alice.creature("2/2", "Devoid").colors).toEqual(["B"]);
});

test("613.4, 613.4a, 613.4b, 613.4c: size is defined, then set, then changed, whatever the timestamps", ({ alice }) => {
  alice.permanent("Enchantment", "Creatures you control get +1/+1.");
  alice.permanent("Enchantment", "Creatures you control have base power and toughness 4/4.");
  const text = "~'s power and toughness are each equal to the number of enchantments you control.";
  expect(size(alice.creature("*/*", text))).toBe("5/5");
});

const GROUNDED = "Creatures lose flying.";

test("613.7b, 613.7d: an effect is dated from its resolution, and a static one from its permanent's arrival", ({
  game,
  alice,
}) => {
  const elf = alice.creature();
  alice.cast(alice.spell("Target creature gains flying until end of turn."), { targets: [elf] });
  const net = alice.permanent("Enchantment", GROUNDED);
  game.resolve();
  expect(elf.has("flying")).toBe(true);
  alice.effect("Exile target enchantment, then return it to the battlefield under its owner's control.", net);
  expect(elf.has("flying")).toBe(false);
});

test("613.7c: a new counter renews the timestamp of its kind", ({ alice }) => {
  const elf = alice.creature("2/2", "", { counters: { flying: 1 } });
  alice.permanent("Enchantment", GROUNDED);
  expect(elf.has("flying")).toBe(false);
  alice.effect("Put a flying counter on target creature.", elf);
  alice.effect("Remove a counter from target creature.", elf);
  expect(elf.has("flying")).toBe(true);
});

test("613.7e: an Equipment gets a new timestamp when it is attached", ({ alice }) => {
  const elf = alice.creature();
  const wings = alice.permanent("Artifact — Equipment", "Equipped creature has flying.\nEquip {0}");
  alice.permanent("Enchantment", GROUNDED);
  alice.activateAndResolve(wings, { targets: [elf] });
  expect(elf.has("flying")).toBe(true);
});

test("613.7f: a permanent gets a new timestamp when it turns face up", ({ alice }) => {
  const lord = alice.creature("2/2", "Creatures you control have flying.\nMorph {0}", { faceDown: true });
  alice.permanent("Enchantment", GROUNDED);
  alice.turnFaceUp(lord);
  expect(lord.has("flying")).toBe(true);
});

test("613.7g: a permanent gets a new timestamp when it transforms", ({ alice, defineFaces }) => {
  const front = { name: "Low Kite", typeLine: "Artifact", text: "{0}: Transform this artifact." };
  const back = { name: "High Kite", typeLine: "Artifact", text: "Creatures you control have flying." };
  const [kite, elf] = [alice.put("battlefield", defineFaces("transform", front, back)), alice.creature()];
  alice.permanent("Enchantment", GROUNDED);
  alice.activateAndResolve(kite);
  expect(elf.has("flying")).toBe(true);
});

test("613.7k: a sticker gets a new timestamp when its card does", ({ alice }) => {
  alice.useStickers("Urza's Dark Cannonball");
  alice.addCounters("ticket", 9);
  const elf = alice.creature();
  alice.effect("Put a power and toughness sticker on target creature you own.", elf);
  alice.choose("1/5");
  alice.permanent("Enchantment", "Creatures have base power and toughness 1/1.");
  expect(size(elf)).toBe("1/1");
  alice.effect("Exile target creature, then return it to the battlefield under its owner's control.", elf);
  expect(size(elf)).toBe("1/5");
});

test("613.7n: the effect that a permanent enters with is later than its own static ability", ({ alice }) => {
  const elf = alice.creature("2/2", "All creatures are green.", { zone: "graveyard" });
  alice.effect("Return target creature card from your graveyard to the battlefield. It's a black Zombie.", elf);
  expect(elf.colors).toEqual(["B"]);
});

test("613.8, 613.8a, 613.8b, 613.8c: an effect waits for a later one that has just come to change what it applies to", ({
  alice,
}) => {
  const elf = alice.creature();
  for (const [from, to] of [
    ["Elves", "Goblins"],
    ["Wizards", "Rogues"],
    ["Goblins", "Wizards"],
  ])
    alice.permanent("Enchantment", `All ${from} are ${to} in addition to their other types.`);
  expect(elf.is("Rogue")).toBe(true);
});

test("613.8b: effects that depend on each other apply in timestamp order", ({ alice }) => {
  const [elf, goblin] = [alice.creature("1/1 Elf"), alice.creature("1/1 Goblin")];
  alice.permanent("Enchantment", "All Elves are Goblins.");
  alice.permanent("Enchantment", "All Goblins are Elves.");
  expect([elf.is("Elf"), goblin.is("Elf")]).toEqual([true, true]);
});

test("613.10: an effect on a player comes after the layers, so it goes with its source's abilities", ({
  game,
  alice,
  bob,
}) => {
  const guard = bob.creature("2/2", "You have hexproof.");
  const spell = alice.spell("Target player loses 1 life.");
  expect(game.isLegal(() => alice.cast(spell, { targets: [bob] }))).toBe(false);
  alice.aura(guard, "Enchanted creature loses all abilities.");
  alice.castAndResolve(spell, { targets: [bob] });
  expect(bob.life).toBe(19);
});

test("613.11: changes to a maximum hand size apply in timestamp order", ({ game, alice, bob }) => {
  alice.permanent("Artifact", "You have no maximum hand size.");
  alice.permanent("Artifact", "Your maximum hand size is two.");
  alice.effect("Draw four cards.");
  game.advanceTo("upkeep", bob);
  expect(alice.cards("hand").length).toBe(2);
});

test("604.7: a token that is as large as the counters on its maker is 0/0 once that has left", ({ alice }) => {
  const size = "This token's power and toughness are each equal to the number of jelly counters on ~.";
  const maker = alice.permanent("Enchantment", `{0}: Create a green Ooze creature token with "${size}"`, {
    counters: { jelly: 2 },
  });
  alice.activateAndResolve(maker);
  const ooze = alice.card(alice.cards("battlefield")[1]);
  expect(ooze.toughness).toBe(2);
  alice.effect("Destroy target enchantment.", maker);
  expect(ooze.exists).toBe(false);
});
