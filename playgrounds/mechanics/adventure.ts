import { expect, scenario } from "judgecall";

export const characteristics = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    const adventure = card.second;
    const spell = alice.put("hand", card.name);
    const looks = () => [spell.name, spell.manaValue, spell.colors, spell.is("instant") || spell.is("sorcery")];
    const normal = [card.name, card.manaValue, card.colors, false];

    expect(looks(), "In Alice's hand it is a permanent card, with its normal name, mana value and colors").toEqual(
      normal,
    );
    alice.cast(spell, card.prepare(alice, { face: adventure.name }));
    game.chooseFreely();
    expect(looks(), "Cast as an Adventure, it has only the Adventure's name, mana value, colors and type").toEqual([
      adventure.name,
      adventure.cost(),
      adventure.colors,
      true,
    ]);

    bob.cast(bob.put("hand", "Cancel"), { targets: [spell] });
    game.resolveAll();
    expect(
      [spell.zone, alice.canCast(spell, { face: card.name })],
      "Countered, it goes to the graveyard, and can't be cast from there",
    ).toEqual(["graveyard", false]);
    expect(looks(), "In the graveyard it has its normal characteristics again").toEqual(normal);
    expect(
      alice.canCast(alice.put("hand", "Call to Mind"), { targets: [spell] }),
      "It can't be targeted there as an instant or sorcery card",
    ).toBe(false);
  },
  {
    card: "Bonecrusher Giant",
    fits: (card) =>
      card.is("permanent") &&
      card.second.is("Adventure") &&
      card.canPrepare({ face: card.second.name }) &&
      !card.second.says("can't be countered"),
  },
);

export const onAnAdventure = scenario(
  ({ game, alice, card }) => {
    game.supplyMana();
    const spell = alice.put("hand", card.name);
    alice.cast(spell, card.prepare(alice, { face: card.second.name }));
    game.chooseFreely();
    game.resolveAll();
    game.chooseFreely();
    expect(spell.zone, "The Adventure is exiled as it resolves").toBe("exile");

    const permanent = card.prepare(alice, { face: card.name });
    const stray = alice.put("exile", card.name);
    expect(alice.canCast(stray, permanent), "The same card can't be cast if it was exiled in another way").toBe(false);
    expect(
      alice.canCast(spell, permanent),
      "In her main phase, Alice may cast the permanent that went on the Adventure",
    ).toBe(true);
    alice.cast(alice.put("hand", "Opt"));
    expect(alice.canCast(spell, permanent), "With a spell on the stack, she may cast it only if it has flash").toBe(
      card.has("flash"),
    );
  },
  {
    card: "Bonecrusher Giant",
    fits: (card) =>
      card.layout === "adventure" &&
      card.canPrepare({ face: card.second.name }) &&
      card.canPrepare() &&
      !card.second.says("changes the turn"),
  },
);

export const freeAndCopied = scenario(
  ({ game, alice, card }) => {
    game.supplyMana();
    alice.put("battlefield", "Omniscience");
    const spell = alice.put("hand", card.name);

    alice.cast(spell, card.prepare(alice, { face: card.second.name, using: "free" }));
    game.chooseFreely();
    expect(
      [spell.name, spell.manaSpent],
      "Omniscience lets Alice cast the Adventure without paying its mana cost",
    ).toEqual([card.second.name, 0]);

    alice.cast(alice.put("hand", "Twincast"), { targets: [spell], using: "free" });
    game.resolve();
    game.chooseFreely();
    const copy = game.stack[0]?.source;
    game.resolve();
    game.chooseFreely();
    expect(
      [copy === spell, copy?.zone, copy?.exists],
      "The copy is exiled as it resolves, and ceases to exist, so it can't be cast",
    ).toEqual([false, "exile", false]);
  },
  {
    card: "Bonecrusher Giant",
    fits: (card) =>
      card.layout === "adventure" &&
      card.canPrepare({ face: card.second.name, using: "free" }) &&
      !card.second.says("changes the turn"),
  },
);

export const legality = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    const adventure = card.prepare(alice, { face: card.second.name });
    const permanent = card.prepare(alice, { face: card.name });
    const melek = alice.put("battlefield", "Melek, Izzet Paragon");
    const top = alice.put("library", card.name);

    expect(
      [alice.canCast(top, adventure), alice.canCast(top, permanent)],
      "Melek allows instants and sorceries from the library: the Adventure, but not the permanent",
    ).toEqual([true, false]);
    melek.remove();

    const spell = alice.put("hand", card.name);
    expect(alice.canCast(spell, adventure), "From her hand, Alice could cast the Adventure").toBe(true);
    bob.put("battlefield", "Meddling Mage");
    bob.choose(card.second.name);
    expect(
      [alice.canCast(spell, adventure), alice.canCast(spell, permanent)],
      "Meddling Mage can name the Adventure, a nonland spell, and stops only that",
    ).toEqual([false, true]);
  },
  {
    card: "Bonecrusher Giant",
    fits: (card) => card.layout === "adventure" && card.canPrepare({ face: card.second.name }) && card.canPrepare(),
  },
);

export const hasAnAdventure = scenario(
  ({ game, alice, card }) => {
    game.supplyMana();
    const innkeeper = alice.put("battlefield", "Edgewall Innkeeper");
    const creature = alice.put("hand", card.name);
    const inn = alice.put("battlefield", "Edgewall Inn");
    game.chooseFreely();
    expect(
      alice.canActivate(inn, { ability: 1, targets: [alice.put("graveyard", card.name)] }),
      "Edgewall Inn can target the card in a graveyard, as one that has an Adventure",
    ).toBe(true);
    alice.cast(creature, card.prepare(alice, { face: card.name }));
    game.chooseFreely();
    expect(
      [creature.name, creature.manaValue, creature.colors, creature.is("instant") || creature.is("sorcery")],
      "Cast as a permanent spell, it has only its normal name, mana value, colors and type",
    ).toEqual([card.name, card.cost(), card.colors, false]);
    expect(
      game.stack.map(({ source }) => source),
      "The creature spell has an Adventure although it never went on one, so the Innkeeper triggers",
    ).toContain(innkeeper);

    alice.put("battlefield", "Mysterious Pathlighter");
    const original = alice.put("battlefield", card.name);
    game.chooseFreely();
    const clone = alice.put("battlefield", "Clone", { asEffect: true });
    game.chooseFreely(original, true);
    expect(
      [clone.name, clone.counters("+1/+1") > 0],
      "A Clone of the permanent has an Adventure too, so Mysterious Pathlighter gives it a counter",
    ).toEqual([card.name, true]);
    clone.moveTo("hand");
    expect(
      [clone.name, alice.canCast(clone, { face: card.second.name })],
      "Back in Alice's hand it is just Clone, and can't be cast as the Adventure",
    ).toEqual(["Clone", false]);
    const token = alice.put("battlefield", card.name, { token: true });
    game.chooseFreely();
    token.moveTo("hand", { asEffect: true });
    game.chooseFreely();
    expect(token.exists, "A token copy that leaves the battlefield ceases to exist").toBe(false);
  },
  {
    card: "Bonecrusher Giant",
    fits: (card) =>
      card.is("creature") &&
      card.second.is("Adventure") &&
      card.canPrepare() &&
      !card.is("legendary") &&
      card.toughness !== 0,
  },
);
