import { expect, expectIllegal, size, test } from "../testing/kit.ts";

const BECOME = "Target creature you control becomes a copy of target creature an opponent controls.";

test("707.2 example 1: a copy of an animated artifact is just the artifact", ({ game, alice }) => {
  game.supplyMana();
  const staff = alice.permanent(
    "Artifact",
    "{X}: Until end of turn, this artifact becomes an X/X Construct artifact creature.",
  );
  alice.activate(staff, { x: 5 });
  game.resolve();
  const copy = alice.castAndResolve(alice.mimic());
  alice.choose(true);
  expect([copy.name, copy.is("artifact"), copy.is("creature")]).toEqual([staff.name, true, false]);
  alice.activate(copy, { x: 2 });
  game.resolve();
  expect(size(copy)).toBe("2/2");
});

test("707.2 example 2: a copy of a face-down creature is a face-up, nameless 2/2", ({ alice, bob }) => {
  bob.creature("6/6 Beast", "Morph {0}", { cost: "{B}", faceDown: true });
  const copy = alice.castAndResolve(alice.mimic());
  alice.choose(true);
  expect([copy.name, size(copy), copy.colors, copy.faceDown, copy.is("Beast")]).toEqual(["", "2/2", [], false, false]);
  expectIllegal(() => alice.turnFaceUp(copy));
});

test("707.3 example 3: a face-down creature that becomes a copy turns up for the copied morph cost", ({
  alice,
  bob,
}) => {
  const demon = alice.creature("6/6", "Morph {2}{B}{B}", { faceDown: true });
  const model = bob.creature("4/1", "Trample\nMorph {G}");
  alice.effect(BECOME, demon, model);
  expect([size(demon), demon.has("trample")]).toEqual(["2/2", false]);
  alice.addMana("{G}");
  alice.turnFaceUp(demon);
  expect([demon.name, size(demon), demon.has("trample")]).toEqual([model.name, "4/1", true]);
});

test("707.3 example 4: a face-down creature that copies one without morph can't turn itself up", ({ alice, bob }) => {
  const demon = alice.creature("6/6", "Morph {0}", { faceDown: true });
  const model = bob.creature("1/1");
  alice.effect(BECOME, demon, model);
  expect(size(demon)).toBe("2/2");
  expectIllegal(() => alice.turnFaceUp(demon));
  alice.effect("Turn target face-down creature face up.", demon);
  expect([demon.name, size(demon)]).toEqual([model.name, "1/1"]);
});

test("707.3 example 1: a copy of a copy has the first copy's exceptions", ({ alice, bob }) => {
  const bear = bob.creature("2/2", "", { cost: "{G}" });
  const first = alice.castAndResolve(alice.mimic(", except it's blue"));
  alice.choose(true);
  const second = alice.castAndResolve(alice.mimic());
  alice.choose(true);
  alice.choose(first);
  expect([second.name, size(second), second.colors]).toEqual([bear.name, "2/2", ["U"]]);
});

test("707.4 example: a bonus stays when its creature becomes a copy", ({ alice, bob }) => {
  const shifter = alice.creature("0/1");
  alice.effect("Target creature gets +3/+3 until end of turn.", shifter);
  alice.effect(BECOME, shifter, bob.creature("2/2"));
  expect(size(shifter)).toBe("5/5");
});

test("707.5 example 1: what enters as a copy gets the copied 'enters with' and 'enters tapped'", ({ alice, bob }) => {
  bob.creature("9/9", "Fading 2\nThis creature enters tapped.");
  const copy = alice.castAndResolve(alice.mimic());
  alice.choose(true);
  expect([copy.tapped, copy.counters("fade")]).toEqual([true, 2]);
});

test("707.5 example 2: what enters as a copy gets the copied enters trigger", ({ game, alice, bob }) => {
  bob.creature("0/4", "When this creature enters, draw a card.");
  alice.cast(alice.mimic());
  game.resolve();
  alice.choose(true);
  game.resolve();
  expect([alice.cards("hand").length, bob.cards("hand").length]).toEqual([1, 0]);
});

test("707.6 example: a copy makes its own choice as it enters", ({ alice, bob }) => {
  bob.creature(
    "2/2 Beast",
    "As this creature enters, choose a creature type.\nThis creature is the chosen type in addition to its other types.",
  );
  bob.choose("Elf");
  const copy = alice.castAndResolve(alice.mimic());
  alice.choose(true);
  alice.choose("Goblin");
  expect([copy.is("Goblin"), copy.is("Elf")]).toEqual([true, false]);
});

test("Essence of the Wild wins over Clone", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Essence of the Wild");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const clone = alice.put("hand", "Clone");
  alice.castAndResolve(clone);
  alice.choose(true);
  alice.choose(bears);
  expect(clone.name).toBe("Essence of the Wild");
});

test("Identity Thief copies the creature as it last was on the battlefield", ({ game, alice, bob }) => {
  game.supplyMana();
  const giant = bob.put("battlefield", "Hill Giant");
  const clone = alice.castAndResolve("Clone");
  alice.choose(true);
  const thief = alice.put("battlefield", "Identity Thief");
  alice.attack(thief);
  alice.choose(clone);
  game.advanceTo("end of combat");
  alice.choose(true);
  game.resolveAll();
  expect([thief.name, bob.life]).toEqual(["Hill Giant", 17]);
  game.advanceTo("end", alice);
  game.resolveAll();
  alice.choose(true);
  alice.choose(giant);
  expect(clone.zone).toBe("battlefield");
});

test("Shapesharer's copy ends on its controller's next turn", ({ game, alice, bob }) => {
  game.supplyMana();
  const shapesharer = alice.put("battlefield", "Shapesharer");
  const giant = bob.put("battlefield", "Hill Giant");
  alice.activateAndResolve(shapesharer, { targets: [shapesharer, giant] });
  game.advanceTo("end", bob);
  game.resolveAll();
  expect(shapesharer.name).toBe("Hill Giant");
  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expect(shapesharer.name).toBe("Shapesharer");
});

test("Mirror Image can't copy a creature entering with it", ({ game, alice }) => {
  game.supplyMana();
  alice.put("graveyard", "Grizzly Bears");
  const image = alice.put("graveyard", "Mirror Image");
  alice.castAndResolve("Rise of the Dark Realms");
  expect(image.zone).toBe("graveyard");
});

test("Blade of Shared Souls makes a copy while it stays attached", ({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Hill Giant");
  const blade = alice.put("battlefield", "Blade of Shared Souls");
  alice.activateAndResolve(blade, { targets: [bears] });
  alice.choose(true);
  expect(bears.name).toBe("Hill Giant");
  alice.castAndResolve("Shatter", { targets: [blade] });
  expect(bears.name).toBe("Grizzly Bears");
});

test("An anchor word's choice isn't copied by Mirage Mirror", ({ game, alice }) => {
  game.supplyMana();
  const siege = alice.put("battlefield", "Frostcliff Siege");
  alice.choose("Temur");
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.activateAndResolve(alice.put("battlefield", "Mirage Mirror"), { targets: [siege] });
  expect(size(bears)).toBe("3/2");
});

test("707.2: defense is a copiable value, and defense counters are not", ({ alice, defineData }) => {
  const battle = alice.put("battlefield", defineData("Skirmish", { types: ["battle"], defense: 5 }), {
    counters: { defense: 2 },
  });
  alice.effect("Create a token that's a copy of target permanent.", battle);
  expect(alice.card("Skirmish", "battlefield", 1).counters("defense")).toBe(5);
});

test("707.2: when each other creature becomes a copy of a face-down one, that one keeps its morph", ({ alice }) => {
  const [hidden, other] = [alice.creature("4/5", "Morph {0}", { faceDown: true }), alice.creature("1/1")];
  alice.effect("Each other creature becomes a copy of target creature until end of turn.", hidden);
  alice.turnFaceUp(hidden);
  expect([hidden.toughness, other.toughness]).toEqual([5, 2]);
});

test("702.138b: a copy of a spell that escaped hasn't escaped", ({ alice }) => {
  const text = "Escape—{0}, Pay 1 life.\nThis creature escapes with a +1/+1 counter on it.";
  const card = alice.creature("2/2", text, { zone: "graveyard" });
  alice.cast(card, { using: "escape" });
  alice.effect("Copy target creature spell you control.", card);
  const copy = alice.card(card.name, "battlefield", 0);
  expect([copy.token, copy.power, card.power]).toEqual([true, 2, 3]);
});
