import { expect, scenario } from "judgecall";

export const about = "Chicken Troupe";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.useStickers("Happy Dead Squirrel");
  const morph = alice.put("battlefield", "Sagu Mauler", { faceDown: true });
  const troupe = alice.put("hand", "Chicken Troupe");

  alice.cast(troupe);
  game.resolveAll();
  alice.choose(true);
  alice.choose(morph);
  alice.choose("Happy");
  expect(morph.name, "The nameless creature is now named Happy").toBe("Happy");

  alice.turnFaceUp(morph);
  expect(morph.name, "Face up, it keeps the word in first place").toBe("Happy Sagu Mauler");
});
