import { expect, expectIllegal, size, test, tokens } from "../testing/kit.ts";

const NAMING = "As this artifact enters, choose a nonland card name.\nSpells with the chosen name can't be cast.";

test("201.2a, 201.2c: a nameless creature has neither the same name as another nor a different one", ({ alice }) => {
  const [hidden, other] = [1, 2].map(() => alice.creature("2/2", "", { faceDown: true }));
  const [bear, twin] = [1, 2].map(() => alice.put("battlefield", "Grizzly Bears"));
  for (const target of [hidden, bear])
    alice.effect("Tap target creature and all other creatures with the same name as that creature.", target);
  expect([other.tapped, twin.tapped]).toEqual([false, true]);
});

test("201.4: a name must be a card's, and a token's won't do", ({ alice }) => {
  alice.put("hand", "Shock");
  alice.permanent("Artifact", NAMING);
  expectIllegal(() => alice.choose("Soldier Token"));
  alice.choose("Shock");
});

test("201.4b, 202.3d: a split card has both halves' mana value, and is named one half at a time", ({ game, alice }) => {
  game.supplyMana();
  const split = alice.put("hand", "Fire // Ice");
  alice.permanent("Artifact", NAMING);
  expectIllegal(() => alice.choose("Fire // Ice"));
  alice.choose("Fire");
  expect([split.manaValue, alice.canCast(split, { face: "Fire" }), alice.canCast(split, { face: "Ice" })]).toEqual([
    4,
    false,
    true,
  ]);
});

test("201.4c, 201.4d: a flipped name or a back face can be named, by its own characteristics", ({ alice }) => {
  alice.put("hand", "Shock");
  alice.permanent("Artifact", NAMING);
  expectIllegal(() => alice.choose("Azcanta, the Sunken Ruin"));
  alice.choose("Insectile Aberration");
  alice.permanent("Artifact", NAMING.replace("nonland", "noncreature"));
  expectIllegal(() => alice.choose("Kuon, Ogre Ascendant"));
  alice.choose("Kuon's Essence");
});

test("201.5, 201.5c: a card's name, or the short form of it, means that one object", ({ alice, bob }) => {
  const text = "{0}: Put a +1/+1 counter on Pip.";
  const [mine, theirs] = [alice, bob].map((player) =>
    player.creature("1/1", text, { name: "Pip, the Small", type: "Legendary Creature — Otter" }),
  );
  alice.activateAndResolve(mine);
  expect([mine, theirs].map(size)).toEqual(["2/2", "1/1"]);
});

test("201.5b example 1: a borrowed ability that names its creature means the borrower", ({ game, alice, bob }) => {
  game.supplyMana();
  const dragon = bob.put("battlefield", "Skithiryx, the Blight Dragon");
  const thief = alice.creature(
    "3/4",
    "{U}: This creature gains all activated abilities of target creature until end of turn.",
  );
  alice.activateAndResolve(thief, { targets: [dragon] });
  alice.activateAndResolve(thief, { ability: 2 });
  alice.effect("Destroy all creatures.");
  expect([thief.zone, dragon.zone]).toEqual(["battlefield", "graveyard"]);
});

test("201.5b example 2: spliced text that names its card means the spell that it is spliced onto", ({
  game,
  alice,
  bob,
}) => {
  game.supplyMana();
  const [ray, wall] = [alice.put("hand", "Glacial Ray"), bob.creature("0/5", "Protection from red")];
  alice.cast(alice.spell("You gain 1 life.", { type: "Sorcery — Arcane", cost: "{G}" }));
  alice.choose([ray]);
  alice.choose(wall);
  game.resolve();
  expect(wall.damage).toBe(2);
});

test("201.5b example 3: an ability that a copy keeps means the copy under its new name", ({ game, alice }) => {
  game.supplyMana();
  const dane = alice.put("battlefield", "The Ever-Changing 'Dane");
  for (const name of ["Runeclaw Bear", "Hill Giant"]) {
    alice.put("battlefield", name);
    expect(alice.activateAndResolve(dane).name).toBe(name);
  }
});

test("207.2, 207.2a, 207.2c, 207.2d: reminder text, ability words and flavor words do nothing", ({ alice }) => {
  const elf = alice.creature(
    "2/2",
    "Reach (This creature has flying.)\nLandfall — {0}: You gain 1 life.\nHearty Meal — {0}: You gain 2 life.",
  );
  for (const ability of [0, 1]) alice.activateAndResolve(elf, { ability });
  expect([elf.has("flying"), alice.life]).toEqual([false, 23]);
});

test("201.5a example: each Ooze counts the slime on the Gutter Grime that made it", ({ game, alice }) => {
  for (const slime of [0, 3]) alice.put("battlefield", "Gutter Grime", { counters: { slime } });
  alice.effect("Destroy target creature.", alice.creature());
  while (game.question) alice.choose(game.question.options);
  expect(tokens(alice).map(size).sort()).toEqual(["1/1", "4/4"]);
});

test("201.5a: a granted ability uses up the Equipment that granted it, and no other of that name", ({ alice, bob }) => {
  const elf = alice.creature();
  const [spare, held] = [{}, { attachedTo: elf }].map((options) => alice.put("battlefield", "Blazing Torch", options));
  alice.activateAndResolve(elf, { targets: [bob] });
  expect([spare.zone, held.zone, elf.zone, bob.life]).toEqual(["battlefield", "graveyard", "battlefield", 18]);
});

test("201.5a: Sakashima returns itself, whatever it has copied", ({ game, alice, bob }) => {
  game.supplyMana();
  bob.creature();
  const impostor = alice.castAndResolve("Sakashima the Impostor");
  alice.choose(true);
  alice.activateAndResolve(impostor);
  game.advanceTo("end");
  game.resolveAll();
  expect(impostor.zone).toBe("hand");
});
