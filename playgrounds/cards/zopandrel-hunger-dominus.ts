import { expect, scenario } from "judgecall";

export const about = "Zopandrel, Hunger Dominus";

export const twoZopandrels = scenario(({ game, alice }) => {
  alice.put("battlefield", "Mirror Gallery");
  alice.put("battlefield", "Zopandrel, Hunger Dominus");
  alice.put("battlefield", "Zopandrel, Hunger Dominus");
  const cub = alice.put("battlefield", "Bear Cub");

  game.advanceTo("beginning of combat");
  game.chooseFreely();
  game.resolve();
  expect([cub.power, cub.toughness], "The first trigger makes the Cub 4/4").toEqual([4, 4]);
  game.resolve();
  expect([cub.power, cub.toughness], "The second makes it 8/8").toEqual([8, 8]);
});
