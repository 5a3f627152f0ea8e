import { expect, scenario } from "judgecall";

export const about = "Touch the Spirit Realm";

export const leavesFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const touch = alice.put("hand", "Touch the Spirit Realm");
  const giant = bob.put("battlefield", "Hill Giant", { counters: { "+1/+1": 1 } });

  alice.cast(touch);
  game.resolve();
  alice.choose(giant);
  bob.cast(bob.put("hand", "Disenchant"), { targets: [touch] });
  game.resolveAll();
  expect([giant.zone, giant.counters("+1/+1")], "The Giant never leaves, and so keeps its counter").toEqual([
    "battlefield",
    1,
  ]);
});

export const frontFace = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const first = bob.put("battlefield", "Insectile Aberration");
  const second = bob.put("battlefield", "Insectile Aberration");

  const touch = alice.put("battlefield", "Touch the Spirit Realm", { asEffect: true });
  alice.choose(first);
  game.resolveAll();
  touch.destroy();
  expect([first.zone, first.name], "Exiled by the enchantment, an Aberration returns as Delver of Secrets").toEqual([
    "battlefield",
    "Delver of Secrets",
  ]);

  alice.activate(alice.put("hand", "Touch the Spirit Realm"), { targets: [second] });
  game.advanceTo("end");
  game.resolveAll();
  expect([second.zone, second.name], "So does one exiled by the channel ability").toEqual([
    "battlefield",
    "Delver of Secrets",
  ]);
});
