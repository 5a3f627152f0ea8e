import { expect, scenario } from "judgecall";

export const about = "Hoarding Broodlord";

export const stillYours = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const [shock] = alice.setLibrary(["Shock", "Forest"]);

  const broodlord = alice.put("battlefield", "Hoarding Broodlord", { asEffect: true });
  game.resolve();
  alice.choose(shock);
  broodlord.controller = bob;
  expect(
    [alice.canLookAt(shock), alice.canCast(shock)],
    "After Bob takes the Broodlord, Alice can still look at her card and cast it",
  ).toEqual([true, true]);
  expect([bob.canLookAt(shock), bob.canCast(shock)], "Bob can do neither").toEqual([false, false]);
  broodlord.destroy();
  expect([shock.faceDown, alice.canLookAt(shock)], "She can still look at it after the Broodlord dies").toEqual([
    true,
    true,
  ]);
});
