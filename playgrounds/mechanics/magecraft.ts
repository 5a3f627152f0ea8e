import { expect, scenario } from "judgecall";

export const castOrCopy = scenario(
  ({ game, alice, bob, card }) => {
    game.supplyMana();
    const mage = alice.put("battlefield", card.name);
    bob.put("battlefield", "Gray Ogre");
    alice.put("graveyard", "Grizzly Bears");
    const triggers = () => game.stack.filter(({ source }) => source === mage).length;
    bob.cast(bob.put("hand", "Fog"));
    bob.cast(bob.put("hand", "Fog"));

    alice.cast(alice.put("hand", "Weather the Storm"));
    game.chooseFreely(alice.card("Weather the Storm"));
    expect(triggers(), "Alice casts an instant, and magecraft triggers").toBe(1);
    game.resolve();
    game.chooseFreely();
    expect(triggers(), "Storm copies the spell twice, and magecraft triggers once more for each copy").toBe(3);
  },
  {
    card: "Archmage Emeritus",
    fits: (card) =>
      card.is("permanent") &&
      card.says("triggers on your copies") &&
      !card.says("repeats triggers") &&
      card.toughness !== 0,
  },
);
