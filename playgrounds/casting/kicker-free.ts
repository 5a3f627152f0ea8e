import { expect, scenario } from "judgecall";

export const about = "Academy Drake";

export default scenario(({ game, alice }) => {
  alice.put("battlefield", "Omniscience");
  const drake = alice.put("hand", "Academy Drake");
  alice.addMana("{4}");

  alice.cast(drake, { using: "free", kicked: true });
  game.resolveAll();
  expect([drake.power, alice.manaPool], "For the kicker's four mana alone, the Drake is a 4/4").toEqual([4, ""]);
});
