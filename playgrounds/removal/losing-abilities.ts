import { expect, scenario } from "judgecall";

export const about = "Bonesplitter";

export default scenario(({ game, alice, bob }) => {
  game.startAt("precombat main", bob);
  game.supplyMana();
  const angel = alice.put("battlefield", "Serra Angel", { counters: { "+1/+1": 1 } });
  alice.put("battlefield", "Bonesplitter", { attachedTo: angel });
  const frogify = bob.put("hand", "Frogify");

  bob.cast(frogify, { targets: [angel] });
  game.resolveAll();
  expect(
    [angel.has("flying"), angel.power, angel.toughness],
    "The 1/1 Frog has no flying, but keeps the counter and +2/+0",
  ).toEqual([false, 4, 2]);
});
