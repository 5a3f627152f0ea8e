import { expect, scenario } from "judgecall";

export const about = "Run Away Together";

export const sameController = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const run = alice.put("hand", "Run Away Together");
  const ray = bob.put("hand", "Ray of Command");

  alice.cast(run, { targets: [bears, giant] });
  bob.cast(ray, { targets: [bears] });
  game.resolveAll();
  expect([bears.zone, giant.zone], "Bob steals the Bears in response, and both creatures stay").toEqual([
    "battlefield",
    "battlefield",
  ]);
});

export const oneTargetGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const run = alice.put("hand", "Run Away Together");

  alice.cast(run, { targets: [bears, giant] });
  bears.destroy();
  game.resolve();
  expect([bears.zone, giant.zone], "Alice's Bears die in response, and Bob's Giant is still returned").toEqual([
    "graveyard",
    "hand",
  ]);
});

export const lastController = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const run = alice.put("hand", "Run Away Together");
  const ray = bob.put("hand", "Ray of Command");

  alice.cast(run, { targets: [bears, giant] });
  bob.cast(ray, { targets: [bears] });
  game.resolve();
  bears.destroy();
  game.resolveAll();
  expect(giant.zone, "The Bears died under Bob's control, so his Giant is an illegal target and stays").toBe(
    "battlefield",
  );
});
