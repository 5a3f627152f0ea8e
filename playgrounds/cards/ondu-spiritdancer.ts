import { expect, scenario } from "judgecall";

export const about = "Ondu Spiritdancer";

export const asItEnters = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Ondu Spiritdancer");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.put("battlefield", "Shared Triumph", { asEffect: true });
  alice.choose("Elf");
  game.resolve();
  alice.choose(true);
  alice.choose("Bear");
  expect(bears.power, "The original Triumph names Elf, and the token names Bear").toBe(3);
  game.advanceTo("upkeep", bob);
  alice.put("battlefield", "Parallax Wave", { asEffect: true });
  game.resolve();
  alice.choose(true);
  expect(
    alice.card("Parallax Wave", "battlefield", 1).counters("fade"),
    "Next turn, a Parallax Wave token enters with five fade counters",
  ).toBe(5);
});

export const entersTrigger = scenario(({ game, alice }) => {
  alice.put("battlefield", "Ondu Spiritdancer");

  alice.put("battlefield", "Spirited Companion", { asEffect: true });
  game.chooseFreely();
  game.resolveAll();
  game.chooseFreely(true);
  expect(alice.cards("hand"), "Alice draws for the Companion, and again for its copy").toHaveLength(2);
});

export const onlyWhatIsPrinted = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Ondu Spiritdancer");

  const courser = alice.put("battlefield", "Courser of Kruphix", { asEffect: true });
  courser.tapped = true;
  courser.addCounters("+1/+1");
  alice.put("battlefield", "Rancor", { attachedTo: courser });
  alice.put("battlefield", "Bonesplitter", { attachedTo: courser });
  bob.cast(bob.put("hand", "Turn to Frog"), { targets: [courser] });
  game.resolveAll();
  alice.choose(true);
  const token = alice.card("Courser of Kruphix", "battlefield", 1);
  expect(
    [token.power, token.toughness, token.tapped],
    "The token is an untapped 2/4, with no counter, Aura or Equipment",
  ).toEqual([2, 4, false]);
  expect(
    [token.colors, token.is("Centaur"), token.is("Frog")],
    "It is a green Centaur, though the original has become a blue Frog",
  ).toEqual([["G"], true, false]);
});

export const auraToken = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Ondu Spiritdancer");
  const giant = bob.put("battlefield", "Hill Giant");
  const scout = bob.put("battlefield", "Gladecover Scout");
  const ring = bob.put("battlefield", "Sol Ring");

  alice.cast(alice.put("hand", "Pacifism"), { targets: [giant] });
  game.resolveAll();
  alice.choose(true);
  expect(
    game.isLegal(() => alice.choose(ring)),
    "The Pacifism token can't enchant Sol Ring",
  ).toBe(false);
  alice.choose(scout);
  expect(
    alice.card("Pacifism", "battlefield", 1).attachedTo,
    "Alice puts it on Bob's Scout, despite its hexproof",
  ).toBe(scout);
});

export const auraWithNoHost = scenario(({ game, alice }) => {
  game.supplyMana();
  const spiritdancer = alice.put("battlefield", "Ondu Spiritdancer");
  const forest = alice.put("battlefield", "Forest");

  alice.cast(alice.put("hand", "Abundant Growth"), { targets: [forest] });
  game.resolve();
  game.chooseFreely();
  expect(
    game.stack.map((item) => item.source),
    "The Spiritdancer triggers for Abundant Growth",
  ).toContain(spiritdancer);
  forest.destroy();
  game.resolveAll();
  game.chooseFreely(true);
  expect(
    alice.cards("hand"),
    "The only land is destroyed in response, so no token enters to draw a second card",
  ).toHaveLength(1);
});

export const onlyOneOfSeveral = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Ondu Spiritdancer");
  alice.put("graveyard", "Glorious Anthem");
  alice.put("graveyard", "Exploration");

  alice.cast(alice.put("hand", "Replenish"));
  game.resolve();
  game.chooseFreely();
  expect(game.stack, "Two enchantments enter together, and the ability triggers twice").toHaveLength(2);
  game.resolveAll();
  alice.choose(true);
  expect(
    [alice.cards("battlefield").slice(3).length, game.question, game.stack],
    "Alice makes one token, and the other trigger does nothing",
  ).toEqual([1, undefined, []]);
});

export const xIsZero = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Ondu Spiritdancer");
  const bloom = alice.put("hand", "Mana Bloom");

  alice.cast(bloom, { x: 3 });
  game.resolveAll();
  alice.choose(true);
  const token = alice.card("Mana Bloom", "battlefield", 1);
  expect(
    [bloom.counters("charge"), token.counters("charge"), token.manaValue],
    "The Bloom has three counters, but its copy has none, and mana value 1",
  ).toEqual([3, 0, 1]);
});

export const copyingAToken = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Ondu Spiritdancer");
  const heliod = alice.put("battlefield", "Heliod, God of the Sun");

  alice.activate(heliod);
  game.resolve();
  const cleric = alice.card("Cleric Token");
  cleric.addCounters("+1/+1");
  game.resolve();
  alice.choose(true);
  const copy = alice.card("Cleric Token", "battlefield", 1);
  expect(
    [cleric.power, copy.power, copy.toughness, copy.colors],
    "The Cleric has grown, but its copy is the white 2/1 that Heliod describes",
  ).toEqual([3, 2, 1, ["W"]]);
});

export const copyOfACopy = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Ondu Spiritdancer");
  const anthem = bob.put("battlefield", "Glorious Anthem");

  alice.cast(alice.put("hand", "Copy Enchantment"));
  game.resolveAll();
  alice.choose(anthem);
  alice.choose(true);
  expect(alice.cards("battlefield").slice(1), "Copy Enchantment enters as an Anthem, and so does the token").toEqual([
    "Glorious Anthem",
    "Glorious Anthem",
  ]);
});

export const doneForTheTurn = scenario(({ game, alice }) => {
  alice.put("battlefield", "Ondu Spiritdancer");

  alice.put("battlefield", "Exploration", { asEffect: true });
  game.resolve();
  alice.choose(false);
  alice.put("battlefield", "Glorious Anthem", { asEffect: true });
  expect(game.stack, "Alice declined the first time, so it triggers again").toHaveLength(1);
  game.resolve();
  alice.choose(true);
  alice.put("battlefield", "Fervor", { asEffect: true });
  expect(game.stack, "Now that she has made a token, it doesn't").toHaveLength(0);
});
