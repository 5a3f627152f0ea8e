import { expect, size, test, tokens } from "../testing/kit.ts";

test("607.4 example: one choice can be linked to two abilities", ({ game, alice }) => {
  const prism = alice.permanent(
    "Artifact",
    "As this artifact enters, choose a color.\nWhenever you cast a spell of the chosen color, you gain 2 life.\n{T}: Add one mana of the chosen color.",
  );
  alice.choose("blue");
  alice.cast(alice.spell("Draw a card.", { cost: "{U}" }));
  game.resolveAll();
  expect([prism.tapped, alice.life]).toEqual([true, 22]);
});

test("607.5a example 1: a creature that becomes a copy has no chosen color to be protected from", ({
  game,
  alice,
  bob,
}) => {
  game.supplyMana();
  const angel = bob.creature(
    "2/2",
    "As this creature enters, choose a color.\nThis creature has protection from the chosen color.",
  );
  bob.choose("red");
  const shifter = alice.creature("1/1", "{0}: This creature becomes a copy of target creature.");
  alice.activate(shifter, { targets: [angel] });
  game.resolve();
  alice.castAndResolve(alice.spell("This spell deals 1 damage to any target.", { cost: "{R}" }), {
    targets: [shifter],
  });
  expect([shifter.name, shifter.damage]).toEqual([angel.name, 1]);
});

test("607.5a example 2: a color chosen for one copied ability doesn't serve another", ({ alice, bob }) => {
  const choose = "As this creature enters, choose a color.\n";
  const angel = bob.creature("2/2", `${choose}This creature has protection from the chosen color.`);
  bob.choose("red");
  const elf = bob.creature("1/1", `${choose}{0}: Add one mana of the chosen color.`);
  bob.choose("green");
  const copy = alice.castAndResolve(alice.mimic());
  alice.choose(true);
  alice.choose(angel);
  alice.choose("blue");
  alice.effect("Target creature you control becomes a copy of target creature an opponent controls.", copy, elf);
  alice.activate(copy);
  expect([copy.name, alice.manaPool]).toEqual([elf.name, ""]);
});

test("607.2g: an ability knows the life that was paid as its own permanent entered", ({ game, alice }) => {
  game.supplyMana();
  const [first, second] = [7, 2].map((life) => {
    const processor = alice.castAndResolve("Phyrexian Processor");
    expect(game.isLegal(() => alice.choose(alice.life + 1))).toBe(false);
    alice.choose(life);
    return processor;
  });
  alice.activateAndResolve(first);
  alice.activateAndResolve(second);
  expect([alice.life, tokens(alice).map(size)]).toEqual([11, ["7/7", "2/2"]]);
});

test("607.2i example: each of two abilities is linked to its own kicker cost", ({ game, alice, bob }) => {
  game.supplyMana();
  const elf = bob.creature();
  alice.castFromHand("Stormscape Battlemage", { kicked: 1 });
  alice.choose("{W}");
  game.resolveAll();
  expect([alice.life, elf.zone]).toEqual([23, "battlefield"]);
  alice.castFromHand("Stormscape Battlemage", { kicked: 1 });
  alice.choose("{2}{B}");
  game.resolveAll();
  alice.choose(elf);
  expect([alice.life, elf.zone]).toEqual([23, "graveyard"]);
});
