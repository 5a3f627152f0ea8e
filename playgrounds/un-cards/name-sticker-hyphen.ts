import { expect, scenario } from "judgecall";

export const about = "Chicken Troupe";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.useStickers("Happy Dead Squirrel");
  const pili = alice.put("battlefield", "Pili-Pala");
  const troupe = alice.put("hand", "Chicken Troupe");

  alice.cast(troupe);
  game.resolveAll();
  alice.choose(true);
  alice.choose(pili);
  alice.choose("Happy");
  expect(game.question?.options, "Pili-Pala is one word, so the sticker can't go inside it").toEqual([0, 1]);
  alice.choose(0);
  expect(pili.name, "It goes in front").toBe("Happy Pili-Pala");
});
