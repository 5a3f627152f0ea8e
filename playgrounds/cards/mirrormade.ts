import { expect, scenario } from "judgecall";

export const about = "Mirrormade";

export const enterAbilities = scenario(({ game, alice, bob }) => {
  const wellspring = bob.put("battlefield", "Ichor Wellspring");
  const tumble = bob.put("battlefield", "Tumble Magnet");
  const automaton = bob.put("battlefield", "Adaptive Automaton");
  bob.choose("Elf");

  alice.put("battlefield", "Mirrormade", { asEffect: true });
  alice.choose(wellspring);
  game.resolveAll();
  expect(alice.cards("hand"), "As Ichor Wellspring, Mirrormade draws a card").toHaveLength(1);

  const second = alice.put("battlefield", "Mirrormade", { asEffect: true });
  alice.choose(tumble);
  expect(second.counters("charge"), "As Tumble Magnet, another enters with three counters").toBe(3);

  const third = alice.put("battlefield", "Mirrormade", { asEffect: true });
  alice.choose(automaton);
  alice.choose("Goblin");
  expect(third.is("Goblin"), "As Adaptive Automaton, a third gets its own choice of type").toBe(true);
});

export const copiesAura = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const wave = alice.put("hand", "Genesis Wave");
  const [mirrormade, giant, ring] = alice.setLibrary(["Mirrormade", "Hill Giant", "Sol Ring"]);
  const bears = bob.put("battlefield", "Grizzly Bears");
  const pacifism = alice.put("battlefield", "Pacifism", { attachedTo: bears });
  const scout = bob.put("battlefield", "Gladecover Scout");
  const knight = bob.put("battlefield", "Black Knight");

  alice.cast(wave, { x: 4 });
  game.resolve();
  alice.choose([mirrormade, giant, ring]);
  expect(
    game.isLegal(() => alice.choose(ring)),
    "Mirrormade can't copy the Sol Ring that enters with it",
  ).toBe(false);
  alice.choose(pacifism);
  expect(
    game.isLegal(() => alice.choose(giant)),
    "As a Pacifism, it can't enchant the Giant that enters with it",
  ).toBe(false);
  expect(
    game.isLegal(() => alice.choose(knight)),
    "It can't enchant the Knight, which has protection from white",
  ).toBe(false);
  alice.choose(scout);
  expect(mirrormade.attachedTo, "It can enchant Bob's hexproof Scout").toBe(scout);
});

export const nothingToEnchant = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const spell = alice.put("hand", "Mirrormade");
  const card = alice.put("hand", "Mirrormade");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const aura = bob.put("battlefield", "Dying Wish", { attachedTo: bears });

  alice.cast(spell);
  game.resolve();
  alice.choose(aura);
  expect(spell.zone, "Dying Wish needs a creature of Alice's own, so the spell goes to her graveyard").toBe(
    "graveyard",
  );
  card.moveTo("battlefield", { asEffect: true });
  alice.choose(aura);
  expect(card.zone, "One that is put in from her hand stays in her hand").toBe("hand");
});

export const xIsZero = scenario(({ game, alice }) => {
  game.supplyMana();
  const cornucopia = alice.put("hand", "Astral Cornucopia");
  const mirrormade = alice.put("hand", "Mirrormade");

  alice.cast(cornucopia, { x: 2 });
  game.resolveAll();
  alice.cast(mirrormade);
  game.resolve();
  alice.choose(cornucopia);
  expect(
    [mirrormade.manaValue, mirrormade.counters("charge")],
    "The copy of a Cornucopia cast for X = 2 has mana value 0 and no counters",
  ).toEqual([0, 0]);
});

export const copiesToken = scenario(({ alice, bob }) => {
  const treasure = bob.put("battlefield", "Treasure");
  bob.put("battlefield", "Ensoul Artifact", { attachedTo: treasure });

  const mirrormade = alice.put("battlefield", "Mirrormade", { asEffect: true });
  alice.choose(treasure);
  expect(
    [mirrormade.is("Treasure"), mirrormade.is("creature")],
    "Copying Bob's animated Treasure, it is a plain Treasure",
  ).toEqual([true, false]);
  expect(mirrormade.token, "It is no token").toBe(false);
});

export const copiesCopy = scenario(({ alice, bob }) => {
  const ring = bob.put("battlefield", "Sol Ring");
  const first = bob.put("battlefield", "Mirrormade");
  bob.choose(ring);

  const second = alice.put("battlefield", "Mirrormade", { asEffect: true });
  alice.choose(first);
  expect(second.name, "Copying Bob's Mirrormade, Alice's is a Sol Ring").toBe("Sol Ring");
});

export const onlyPrinted = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const ring = bob.put("battlefield", "Sol Ring", { tapped: true, counters: { "+1/+1": 1 } });
  const ensoul = bob.put("battlefield", "Ensoul Artifact", { attachedTo: ring });
  const wisps = alice.put("hand", "Crimson Wisps");
  alice.cast(wisps, { targets: [ring] });
  game.resolveAll();

  const mirrormade = alice.put("battlefield", "Mirrormade", { asEffect: true });
  alice.choose(ring);
  expect(
    [mirrormade.name, mirrormade.is("creature"), mirrormade.colors],
    "Bob's Sol Ring is a red creature, but its copy is a colorless noncreature",
  ).toEqual(["Sol Ring", false, []]);
  expect(
    [mirrormade.tapped, mirrormade.counters("+1/+1"), ensoul.attachedTo],
    "It is untapped, without the counter or the Aura",
  ).toEqual([false, 0, ring]);
});
