import { expect, scenario } from "judgecall";

export const about = "Aurelia, the Warleader";

export const straightOn = scenario(({ game, alice }) => {
  const aurelia = alice.put("battlefield", "Aurelia, the Warleader");
  alice.put("battlefield", "Luminarch Aspirant");

  game.advanceTo("beginning of combat");
  alice.choose(aurelia);
  alice.attack(aurelia);
  game.advanceTo("postcombat main");
  alice.choose(aurelia);
  expect(
    [game.step, aurelia.counters("+1/+1")],
    "The Aspirant's second combat trigger resolves before Alice reaches a main phase",
  ).toEqual(["postcombat main", 2]);
});
