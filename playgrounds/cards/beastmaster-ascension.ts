import { expect, scenario } from "judgecall";

export const about = "Beastmaster Ascension";

export const eachAttacker = scenario(({ game, alice }) => {
  const ascension = alice.put("battlefield", "Beastmaster Ascension");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");

  alice.attack(bears, giant);
  game.chooseFreely();
  game.resolveAll();
  game.chooseFreely(true);
  expect(ascension.counters("quest"), "Two attackers earn two quest counters").toBe(2);
});
