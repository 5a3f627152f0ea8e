import { expect, expectIllegal, size, test } from "../testing/kit.ts";

test("105.2, 105.2a, 105.2b, 105.2c, 202.2, 202.2b, 202.2c, 301.4: the mana cost makes an object colorless, monocolored or multicolored", ({
  alice,
}) => {
  const all = ["{2}{C}", "{W}{W}", "{W}{B}"].map((cost) =>
    alice.creature("0/1", "", { cost, type: "Artifact Creature — Golem" }),
  );
  alice.permanent(
    "Enchantment",
    "Colorless creatures get +1/+0.\nMonocolored creatures get +2/+0.\nMulticolored creatures get +4/+0.",
  );
  expect(all.map(({ colors }) => colors)).toEqual([[], ["W"], ["W", "B"]]);
  expect(all.map(size)).toEqual(["1/1", "2/1", "4/1"]);
});

test("202.2d: hybrid and Phyrexian symbols give all their colors", ({ alice }) => {
  expect(alice.creature("1/1", "", { cost: "{W/U}{G/P}{2/R}" }).colors).toEqual(["W", "U", "R", "G"]);
});

test("107.13, 202.2e, 204.2: a color indicator gives a color to a card with no mana cost", ({ alice }) => {
  expect(alice.put("hand", "Dryad Arbor").colors).toEqual(["G"]);
});

test("105.3, 202.2f: a new color replaces the old ones, unless it is in addition", ({ alice }) => {
  const elf = alice.creature("2/2", "", { cost: "{G}{W}" });
  alice.effect("Target creature becomes blue until end of turn.", elf);
  expect(elf.colors).toEqual(["U"]);
  alice.effect("Target creature becomes black in addition to its other colors until end of turn.", elf);
  expect(elf.colors).toEqual(["U", "B"]);
  alice.effect("Target creature becomes colorless until end of turn.", elf);
  expect(elf.colors).toEqual([]);
});

test("105.1, 105.4: a color is chosen from the five, and colorless isn't one", ({ game, alice }) => {
  alice.effect("Target creature becomes the color of your choice until end of turn.", alice.creature());
  expect(game.question.options.length).toBe(5);
  expectIllegal(() => alice.choose("colorless"));
  expectIllegal(() => alice.choose("multicolored"));
  alice.choose("red");
});

test("105.5: a color pair is exactly two colors, in either order", ({ alice }) => {
  for (const cost of ["{W}{U}", "{U}{W}", "{B}{G}", "{R}", "{R}{G}{W}"]) alice.permanent("Artifact", "", { cost });
  alice.effect(
    "You gain X life, where X is the number of different color pairs among permanents you control that are exactly two colors.",
  );
  expect(alice.life).toBe(22);
});
