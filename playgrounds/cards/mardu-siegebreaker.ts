import { expect, scenario } from "judgecall";

export const about = "Mardu Siegebreaker";

export const comesBackNew = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 2 } });
  const pacifism = bob.put("battlefield", "Pacifism", { attachedTo: bears });
  const splitter = alice.put("battlefield", "Bonesplitter", { attachedTo: bears });
  const growth = alice.put("hand", "Giant Growth");
  alice.cast(growth, { targets: [bears] });
  game.resolveAll();

  const breaker = alice.put("battlefield", "Mardu Siegebreaker", { asEffect: true });
  alice.choose(bears);
  game.resolveAll();
  expect(bob.cards("graveyard"), "Bob's Aura goes to his graveyard").toEqual([pacifism.name]);
  expect([splitter.zone, splitter.attachedTo], "Bonesplitter stays, unattached").toEqual(["battlefield", undefined]);
  breaker.destroy();
  expect(
    [bears.zone, bears.power, bears.summoningSick],
    "The Bears return as a new 2/2, without counters or Giant Growth",
  ).toEqual(["battlefield", 2, true]);
});
