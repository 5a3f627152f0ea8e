import { expect, scenario } from "judgecall";

export const about = "Orthion, Hero of Lavabrink";

export const entersAbilities = scenario(({ game, alice }) => {
  game.supplyMana();
  const orthion = alice.put("battlefield", "Orthion, Hero of Lavabrink");
  const visionary = alice.put("battlefield", "Elvish Visionary");
  const feeder = alice.put("battlefield", "Spike Feeder");
  const voice = alice.put("battlefield", "Voice of All");
  alice.choose("green");

  alice.activate(orthion, { ability: 0, targets: [visionary] });
  game.resolveAll();
  expect(alice.cards("hand"), "A copy of Elvish Visionary draws a card").toHaveLength(1);
  orthion.untap();
  alice.activate(orthion, { ability: 0, targets: [feeder] });
  game.resolveAll();
  expect(
    alice.card("Spike Feeder", "battlefield", 1).counters("+1/+1"),
    "A copy of Spike Feeder enters with two counters",
  ).toBe(2);
  orthion.untap();
  alice.activate(orthion, { ability: 0, targets: [voice] });
  game.resolve();
  expect(game.question?.options, "A copy of Voice of All has Alice choose a color").toEqual(["W", "U", "B", "R", "G"]);
  game.chooseFreely();
});

export const printedOnly = scenario(({ game, alice }) => {
  game.supplyMana();
  const orthion = alice.put("battlefield", "Orthion, Hero of Lavabrink");
  const bears = alice.put("battlefield", "Grizzly Bears", { tapped: true, counters: { "+1/+1": 1 } });
  alice.put("battlefield", "Bonesplitter", { attachedTo: bears });
  alice.put("battlefield", "Holy Strength", { attachedTo: bears });

  alice.activate(orthion, { ability: 0, targets: [bears] });
  alice.cast(alice.put("hand", "Giant Growth"), { targets: [bears] });
  alice.cast(alice.put("hand", "Crimson Wisps"), { targets: [bears] });
  game.resolveAll();
  const token = alice.card("Grizzly Bears", "battlefield", 1);
  expect([bears.power, bears.colors], "The tapped Bears are red, with 9 power").toEqual([9, ["R"]]);
  expect([token.power, token.toughness, token.colors, token.tapped], "The token is an untapped green 2/2").toEqual([
    2,
    2,
    ["G"],
    false,
  ]);
});
