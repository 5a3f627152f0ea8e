import { expect, scenario } from "judgecall";

export const about = "Glint-Horn Buccaneer";

export const twoHeadedGiant = scenario(
  ({ game, alice, carol }) => {
    alice.put("battlefield", "Glint-Horn Buccaneer");
    const imp = alice.put("battlefield", "Putrid Imp");
    alice.put("hand", "Forest");

    alice.activate(imp);
    game.resolveAll();
    expect(carol.life, "Carol and Dave each take 1, so their team goes from 30 to 28").toBe(28);
  },
  { format: "two-headed giant" },
);

export const needsAnOutlet = scenario(({ game, alice }) => {
  game.supplyMana();
  const buccaneer = alice.put("battlefield", "Glint-Horn Buccaneer");
  alice.put("hand", "Forest");
  expect(alice.canActivate(buccaneer), "Outside combat, the Buccaneer gives Alice no way to discard").toBe(false);

  alice.attack(buccaneer);
  alice.activate(buccaneer);
  expect(
    game.stack.map((item) => item.kind),
    "Attacking, she discards for its last ability, and the damage ability triggers",
  ).toEqual(["triggered", "activated"]);
});
