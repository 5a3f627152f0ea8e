import { expect, scenario } from "judgecall";

export const about = "Baleful Mastery";

export const costChanged = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const sphere = bob.put("battlefield", "Sphere of Resistance");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const first = alice.put("hand", "Baleful Mastery");
  const second = alice.put("hand", "Baleful Mastery");

  alice.cast(first, { targets: [bears], using: "alternative cost" });
  expect(
    [first.manaSpent, first.manaValue],
    "Under Sphere of Resistance the cheap cost is three mana, and the mana value is still 4",
  ).toEqual([3, 4]);
  game.resolve();
  expect(bob.cards("hand"), "Bob still draws").toHaveLength(1);
  sphere.destroy();
  alice.put("battlefield", "Goblin Electromancer");
  alice.cast(second, { targets: [giant], using: "alternative cost" });
  expect(second.manaSpent, "With Goblin Electromancer instead, it is one mana").toBe(1);
  game.resolve();
  expect(bob.cards("hand"), "Bob draws for that one too").toHaveLength(2);
});

export const oneAlternativeOnly = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const urza = alice.put("battlefield", "Urza, Lord High Artificer");
  const [mastery] = alice.setLibrary(["Baleful Mastery"]);
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.activate(urza, { ability: 1 });
  game.resolve();
  expect(
    alice.canCast(mastery, { targets: [bears], using: "alternative cost" }),
    "Urza lets Alice cast it for free, so she can't choose the cheap cost",
  ).toBe(false);
  alice.cast(mastery, { targets: [bears] });
  game.resolve();
  expect([bears.zone, bob.cards("hand")], "The Bears are exiled, and Bob draws nothing").toEqual(["exile", []]);
});

export const copied = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const mastery = alice.put("hand", "Baleful Mastery");
  const twincast = alice.put("hand", "Twincast");

  alice.cast(mastery, { targets: [bears], using: "alternative cost" });
  alice.cast(twincast, { targets: [mastery] });
  game.resolve();
  game.chooseFreely(true, giant);
  game.resolve();
  expect(
    [giant.zone, bob.cards("hand").length, mastery.zone],
    "The copy exiles the Giant and Bob draws, before the original resolves",
  ).toEqual(["exile", 1, "stack"]);
});

export const whichOpponent = scenario(({ game, alice, bob, carol }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const mastery = alice.put("hand", "Baleful Mastery");

  alice.cast(mastery, { targets: [bears], using: "alternative cost" });
  expect(game.question, "Alice names no opponent as she casts it").toBeUndefined();
  game.resolve();
  alice.choose(carol);
  expect([carol.cards("hand").length, bob.cards("hand").length], "As it resolves she picks Carol, who draws").toEqual([
    1, 0,
  ]);
});
