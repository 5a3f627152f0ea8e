import { expect, scenario } from "judgecall";

export const about = ["Broodlord", "Hardened Scales"];

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Hardened Scales");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const broodlord = alice.put("hand", "Broodlord");
  const tervigon = alice.put("hand", "Tervigon");

  alice.cast(broodlord, { x: 4 });
  game.resolve();
  alice.choose([bears]);
  game.resolveAll();
  expect(broodlord.counters("+1/+1"), "With X = 4 and the Scales, Broodlord enters with five counters").toBe(5);
  expect(alice.cards("hand"), "X is below 5, so Alice draws nothing").toEqual(["Tervigon"]);
  expect(bears.counters("+1/+1"), "The trigger gives four, plus one for the Scales, and not six").toBe(5);

  alice.cast(tervigon, { x: 5 });
  game.resolveAll();
  expect(alice.cards("hand"), "With X = 5, ravenous draws a card").toEqual(["Wastes"]);
});
