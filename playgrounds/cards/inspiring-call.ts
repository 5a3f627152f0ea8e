import { expect, scenario } from "judgecall";

export const about = "Inspiring Call";

export const laterCounters = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 1 } });
  const giant = alice.put("battlefield", "Hill Giant");
  const call = alice.put("hand", "Inspiring Call");

  alice.cast(call);
  game.resolveAll();
  giant.addCounters("+1/+1", 1, { asEffect: true });
  expect(bears.has("indestructible"), "The Bears, which had a counter, are indestructible").toBe(true);
  expect(giant.has("indestructible"), "The Giant, which got one afterwards, isn't").toBe(false);
});

export const countersRemoved = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 1 } });
  const call = alice.put("hand", "Inspiring Call");

  alice.cast(call);
  game.resolveAll();
  bears.removeCounters("+1/+1", 1, { asEffect: true });
  game.advanceTo("end");
  bears.destroy();
  expect(bears.zone, "Without their counter, the Bears still can't be destroyed this turn").toBe("battlefield");
});
