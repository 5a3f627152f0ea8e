import { expect, scenario } from "judgecall";

export const about = "Feed the Swarm";

export const xIsZero = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("precombat main", bob);
  const hydra = bob.put("hand", "Mistcutter Hydra");
  const feed = alice.put("hand", "Feed the Swarm");

  bob.cast(hydra, { x: 5 });
  game.resolve();
  game.advanceTo("precombat main", alice);
  alice.cast(feed, { targets: [hydra] });
  game.resolve();
  expect([hydra.zone, alice.life], "The Hydra was cast with X as 5, but destroying it costs Alice only 1 life").toEqual(
    ["graveyard", 19],
  );
});
