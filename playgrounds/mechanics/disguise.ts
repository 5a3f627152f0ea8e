import { expect, scenario } from "judgecall";

export const faceDown = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    const spell = alice.put("hand", card.name);
    const looks = () => [
      spell.name,
      spell.power,
      spell.toughness,
      spell.has("ward"),
      spell.colors,
      spell.manaValue,
      spell.is("creature"),
      card.subtypes.filter((type) => spell.is(type)),
    ];
    const hidden = ["", 2, 2, true, [], 0, true, []];

    alice.cast(spell, { using: "disguise" });
    expect(
      [spell.faceDown, spell.manaSpent, spell.timesPaid("disguise")],
      "Alice casts it face down, for the alternative cost of {3}",
    ).toEqual([true, 3, 1]);
    expect(
      looks(),
      "The spell is a colorless 2/2 creature with ward, no name or creature types, and mana value 0",
    ).toEqual(hidden);
    expect([alice.canLookAt(spell), bob.canLookAt(spell)], "Alice may look at the spell, and Bob may not").toEqual([
      true,
      false,
    ]);
    expect(
      game.isLegal(() => alice.turnFaceUp(spell)),
      "The spell can't be turned face up",
    ).toBe(false);

    game.resolve();
    expect(looks(), "The creature that it becomes is the same").toEqual(hidden);
    expect([alice.canLookAt(spell), bob.canLookAt(spell)], "Alice may look at the permanent, and Bob may not").toEqual([
      true,
      false,
    ]);
    bob.put("battlefield", "Keeper of the Lens");
    expect(bob.canLookAt(spell), "Keeper of the Lens allows Bob to").toBe(true);

    const other = alice.put("battlefield", card.name, { faceDown: true });
    alice.put("battlefield", "Flight", { attachedTo: spell });
    alice.cast(alice.put("hand", "Echoing Courage"), { targets: [spell] });
    game.resolve();
    expect([spell.power, spell.has("flying")], "Other effects can change its power and give it flying").toEqual([
      4,
      true,
    ]);
    expect(other.power, "Echoing Courage misses another face-down creature, since they share no name").toBe(2);

    bob.cast(bob.put("hand", "Shock"), { targets: [spell] });
    bob.addMana("{C}{C}{C}");
    game.resolve();
    bob.choose(true);
    expect(bob.manaPool, "Bob targets a disguised creature, and its ward costs him {2}").toBe("{C}");
  },
  { card: "Dog Walker", fits: (card) => card.has("disguise") && card.is("permanent") },
);

export const revealed = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    const cast = () => {
      const spell = alice.put("hand", card.name);
      alice.cast(spell, { using: "disguise" });
      return spell;
    };

    bob.cast(bob.put("hand", "Unsubstantiate"), { targets: [cast()] });
    game.chooseFreely();
    game.resolveAll();
    expect(alice.revealed, "A face-down spell that is returned to Alice's hand is revealed").toHaveLength(1);
    alice.put("battlefield", card.name, { faceDown: true }).moveTo("hand", { asEffect: true });
    expect(alice.revealed, "So is a face-down permanent that leaves the battlefield").toHaveLength(2);
    cast();
    game.resolve();
    cast();
    alice.concede();
    expect(
      alice.revealed,
      "When she leaves the game, her face-down spell and permanent are both revealed",
    ).toHaveLength(4);
  },
  { card: "Dog Walker", fits: (card) => card.has("disguise") },
);

export const turnedUp = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    game.startAt("upkeep", bob);
    const creature = alice.put("battlefield", card.name, { faceDown: true });
    const { x } = card.prepare(alice, { using: "disguise" });
    const humility = bob.put("battlefield", "Humility");
    expect(
      game.isLegal(() => alice.turnFaceUp(creature, { x })),
      "Under Humility it would have no disguise cost, so it can't be turned face up",
    ).toBe(false);
    humility.remove();

    bob.cast(bob.put("hand", "Fog"));
    alice.addMana("{W}{U}{B}{R}{G}".repeat(4));
    alice.turnFaceUp(creature, { x });
    const spent = 20 - (alice.manaPool.split("{").length - 1);
    game.chooseFreely();
    expect(
      [spent, creature.faceDown, game.stack.at(-1)?.source.name],
      "Without Humility, Alice pays the disguise cost in response to Bob's spell, and it is face up at once",
    ).toEqual([card.cost("disguise"), false, "Fog"]);
  },
  { card: "Dog Walker", fits: (card) => card.canPrepare({ using: "disguise" }) && card.is("creature") },
);
