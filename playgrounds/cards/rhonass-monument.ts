import { expect, scenario } from "judgecall";

export const about = "Rhonas's Monument";

export const notTheSpell = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Rhonas's Monument");
  const lions = alice.put("battlefield", "Savannah Lions");
  const giant = alice.put("battlefield", "Hill Giant");
  const bears = alice.put("hand", "Grizzly Bears");

  alice.cast(bears);
  expect(
    game.question?.options,
    "The trigger can target the Lions or the Giant, but not the Bears on the stack",
  ).toEqual([lions, giant]);
  alice.choose(lions);
});
