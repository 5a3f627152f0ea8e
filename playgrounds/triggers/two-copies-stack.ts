import { expect, scenario } from "judgecall";

export const about = "Glorious Anthem";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Glorious Anthem");
  alice.put("battlefield", "Glorious Anthem");
  alice.put("battlefield", "Soul Warden");
  alice.put("battlefield", "Soul Warden");
  const bears = alice.put("hand", "Grizzly Bears");

  alice.cast(bears);
  game.resolveAll();
  expect([bears.power, alice.life], "Both Anthems apply, and both Wardens trigger").toEqual([4, 22]);
});
