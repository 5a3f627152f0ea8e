import { expect, scenario } from "judgecall";

export const about = "Consuming Aetherborn";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const first = alice.put("hand", "Consuming Aetherborn");
  const second = alice.put("hand", "Consuming Aetherborn");
  const frog = bob.put("hand", "Turn to Frog");

  alice.cast(first);
  game.resolve();
  alice.choose(bears);
  game.resolveAll();
  expect(
    [bears.counters("+1/+1"), bears.has("lifelink"), first.has("lifelink")],
    "Backing up the Bears gives them lifelink, and the Aetherborn keeps its own",
  ).toEqual([1, true, true]);

  alice.cast(second);
  game.resolve();
  alice.choose(second);
  bob.cast(frog, { targets: [second] });
  game.resolveAll();
  expect(
    [second.counters("+1/+1"), second.has("lifelink")],
    "Backing up itself gives a counter but no abilities, as Turn to Frog reveals",
  ).toEqual([1, false]);
});
