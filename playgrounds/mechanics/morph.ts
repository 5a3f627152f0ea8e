import { expect, scenario } from "judgecall";

export const faceDown = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    const spell = alice.put("hand", card.name);
    const { x } = card.prepare(alice, { using: "morph" });

    alice.cast(spell, { using: "morph" });
    expect(
      [spell.faceDown, spell.manaSpent, spell.timesPaid("morph")],
      "Alice casts it face down, for the alternative cost of {3}",
    ).toEqual([true, 3, 1]);
    expect(spell.manaValue, "The spell's mana value is 0").toBe(0);
    expect([alice.canLookAt(spell), bob.canLookAt(spell)], "Alice may look at the spell, and Bob may not").toEqual([
      true,
      false,
    ]);
    expect(
      game.isLegal(() => alice.turnFaceUp(spell, { x })),
      "The spell can't be turned face up",
    ).toBe(false);

    game.resolve();
    expect(
      [
        spell.name,
        spell.power,
        spell.toughness,
        card.subtypes.filter((type) => spell.is(type)),
        spell.abilities,
        spell.colors,
        spell.manaValue,
      ],
      "It enters as a colorless 2/2 with no name, creature types or abilities, and mana value 0",
    ).toEqual(["", 2, 2, [], [], [], 0]);
    alice.put("battlefield", "Flight", { attachedTo: spell });
    expect(spell.has("flying"), "An Aura can still give it flying").toBe(true);
    expect([alice.canLookAt(spell), bob.canLookAt(spell)], "Alice may look at the permanent, and Bob may not").toEqual([
      true,
      false,
    ]);
    bob.put("battlefield", "Keeper of the Lens");
    expect(bob.canLookAt(spell), "Keeper of the Lens allows Bob to").toBe(true);

    bob.cast(bob.put("hand", "Fog"));
    alice.addMana("{W}{U}{B}{R}{G}".repeat(4));
    alice.turnFaceUp(spell, { x });
    const spent = 20 - (alice.manaPool.split("{").length - 1);
    game.chooseFreely();
    expect(
      [spent, spell.faceDown, game.stack.at(-1)?.source.name],
      "Alice pays the morph cost in response to Bob's spell, and it is face up at once",
    ).toEqual([card.cost("morph"), false, "Fog"]);
  },
  { card: "Grim Haruspex", fits: (card) => card.canPrepare({ using: "morph" }) },
);

export const samePermanent = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    const creature = alice.put("battlefield", card.name, { faceDown: true, tapped: true });
    const using = ["megamorph", "disguise"].find((keyword) => card.has(keyword)) ?? "morph";
    const { x } = card.prepare(alice, { using });
    const warden = bob.put("battlefield", "Soul Warden");
    const aura = alice.put("battlefield", "Holy Strength", { attachedTo: creature });
    const blade = alice.put("battlefield", "Bonesplitter", { attachedTo: creature });
    alice.cast(alice.put("hand", "Infernal Reckoning"), { targets: [creature] });
    alice.cast(alice.put("hand", "Jump"), { targets: [creature] });

    alice.turnFaceUp(creature, { x });
    game.chooseFreely();
    expect(
      [creature.faceDown, game.stack.some(({ source }) => source === warden)],
      "It turns face up without entering, so Soul Warden doesn't trigger",
    ).toEqual([false, false]);
    expect(creature.tapped, "Turned face up, it is still tapped").toBe(true);

    for (const trigger of game.stack.filter(({ kind }) => kind === "triggered")) {
      bob.cast(bob.put("hand", "Stifle"), { targets: [trigger] });
      game.resolve();
    }
    game.resolveAll();
    expect(
      [aura.attachedTo, blade.attachedTo, creature.has("flying")],
      "Its Aura and Equipment stay on, and Jump, which targeted it face down, gives it flying",
    ).toEqual([creature, creature, true]);
    expect(creature.zone, "It is no longer colorless, so Infernal Reckoning has lost its target").toBe("battlefield");

    bob.put("battlefield", "Ixidron", { asEffect: true });
    expect(
      [creature.faceDown, creature.tapped, aura.attachedTo],
      "Turned face down by Ixidron, it is still tapped and enchanted",
    ).toEqual([true, true, creature]);
  },
  {
    card: "Grim Haruspex",
    fits: (card) =>
      ["morph", "megamorph", "disguise"].some((using) => card.canPrepare({ using })) &&
      card.is("creature") &&
      card.colors.length > 0 &&
      card.toughness !== 0 &&
      !card.says("keeps spells away"),
  },
);
