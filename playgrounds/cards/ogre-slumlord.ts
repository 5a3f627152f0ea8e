import { expect, scenario } from "judgecall";

export const about = "Ogre Slumlord";

export const everyRat = scenario(({ alice }) => {
  const slumlord = alice.put("battlefield", "Ogre Slumlord");
  const rats = alice.put("battlefield", "Muck Rats");

  expect(rats.has("deathtouch"), "Muck Rats have deathtouch").toBe(true);
  slumlord.destroy();
  expect(rats.has("deathtouch"), "They lose it when the Slumlord dies").toBe(false);
});
