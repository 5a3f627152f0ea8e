import { expect, scenario } from "judgecall";

export const about = "Hydra's Growth";

export const destroyedInResponse = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const growth = alice.put("hand", "Hydra's Growth");

  alice.cast(growth, { targets: [bears] });
  game.resolve();
  growth.destroy();
  game.resolve();
  expect(bears.counters("+1/+1"), "The Aura is destroyed in response, and the Bears still get the counter").toBe(1);
});

export const doublingPutsCounters = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  const bears = alice.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 3 } });
  alice.put("battlefield", "Hydra's Growth", { attachedTo: bears });
  alice.put("battlefield", "Hardened Scales");

  game.advanceTo("draw", alice);
  expect(bears.counters("+1/+1"), "The Bears had three counters, and get three more plus one").toBe(7);
});
