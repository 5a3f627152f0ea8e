import { expect, scenario } from "judgecall";

export const eitherFace = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    const front = card.prepare(alice, { face: card.name });
    const back = { face: card.second.name };
    const held = alice.put("hand", card.name);
    const options = (one = held) => [alice.canCast(one, front), alice.canPlay(one, back)];

    game.landsPlayed = 1;
    expect(options(), "After a land drop, Alice can cast the spell face but can't play the land face").toEqual([
      true,
      false,
    ]);
    game.landsPlayed = 0;

    const mage = bob.put("battlefield", "Meddling Mage");
    bob.choose(card.name);
    expect(
      options(),
      "With the front face named by Meddling Mage, she can't cast it, but can still play the back",
    ).toEqual([false, true]);
    mage.remove();

    const dead = alice.put("graveyard", card.name);
    alice.put("battlefield", "Crucible of Worlds");
    expect(
      options(dead),
      "Crucible of Worlds lets her play the land face from her graveyard, but not cast the front",
    ).toEqual([false, true]);
    const top = alice.put("library", card.name);
    alice.put("battlefield", "Future Sight");
    expect(options(top), "Future Sight allows lands and spells, so either face will do").toEqual([true, true]);

    bob.put("battlefield", "Swamp");
    bob.put("battlefield", "Disruptor Flute");
    bob.choose(card.second.name);
    alice.cast(held, front);
    game.chooseFreely();
    expect(held.manaSpent, "Disruptor Flute names the back face, so it doesn't tax the front").toBe(card.cost());
  },
  { card: "Bala Ged Recovery", fits: (card) => card.layout === "modal" && card.second.is("land") && card.canPrepare() },
);

export const faceUp = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    const spell = alice.put("hand", card.name);
    const back = alice.put("battlefield", card.second.name);
    game.chooseFreely();

    expect(spell.manaValue, "In Alice's hand it has the front face's mana value").toBe(card.manaValue);
    expect([back.name, back.manaValue], "With its back face up on the battlefield, it has that face's").toEqual([
      card.second.name,
      card.second.manaValue,
    ]);
    alice.cast(spell, card.prepare(alice, { face: card.name }));
    game.chooseFreely();
    expect(spell.manaValue, "On the stack it has that of the face that was cast").toBe(card.cost());
    expect(
      bob.put("battlefield", "Insectile Aberration").manaValue,
      "A transformed card differs: Insectile Aberration keeps its front face's mana value",
    ).toBe(1);
  },
  {
    card: "Bala Ged Recovery",
    fits: (card) => card.layout === "modal" && card.canPrepare() && card.second.is("permanent"),
  },
);

export const putOntoTheBattlefield = scenario(
  ({ game, alice, card }) => {
    game.supplyMana();
    const permanent = alice.put("battlefield", card.second.name);
    game.chooseFreely();
    expect(permanent.name, "It starts with its back face up").toBe(card.second.name);
    alice.cast(alice.put("hand", "Flicker"), { targets: [permanent] });
    game.resolve();
    game.chooseFreely();
    expect(
      [permanent.name, permanent.zone],
      "Flicker returns it front face up, or leaves it in exile if that face is no permanent",
    ).toEqual([card.name, card.is("permanent") ? "battlefield" : "exile"]);
  },
  {
    card: "Bala Ged Recovery",
    fits: (card) =>
      card.layout === "modal" &&
      card.second.is("permanent") &&
      card.toughness !== 0 &&
      !card.second.says("keeps spells away"),
  },
);
