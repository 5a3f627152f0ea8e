import { expect, scenario } from "judgecall";

export const about = "Case of the Locked Hothouse";

export const solvedTrigger = scenario(({ game, alice }) => {
  const hothouse = alice.put("battlefield", "Case of the Locked Hothouse");
  const pulse = alice.put("battlefield", "Case of the Crimson Pulse");
  alice.put("hand", "Shock");
  for (let count = 0; count < 7; count++) alice.put("battlefield", "Forest");

  game.advanceTo("upkeep", alice);
  expect(
    [hothouse.designations, game.stack.length],
    "Only the Hothouse is solved, so the Pulse doesn't trigger in Alice's upkeep",
  ).toEqual([["solved"], 0]);
  pulse.designations = ["solved"];
  game.advanceTo("upkeep", alice);
  expect(game.stack[0]?.source, "Once the Pulse is solved too, it does").toBe(pulse);
});

export const solvedStatic = scenario(({ game, alice, bob }) => {
  const hothouse = alice.put("battlefield", "Case of the Locked Hothouse");
  for (let count = 0; count < 7; count++) alice.put("battlefield", "Forest");
  const [island, swamp] = alice.setLibrary(["Island", "Swamp"]);
  game.startAt("postcombat main", bob);

  game.advanceTo("upkeep", alice);
  expect(
    [hothouse.designations, alice.canLookAt(island)],
    "Seven lands don't solve it on Bob's turn, and Alice can't see her top card",
  ).toEqual([[], false]);
  game.advanceTo("end");
  expect(game.stack[0]?.source, "The ability that solves it triggers in her own end step").toBe(hothouse);
  game.resolve();
  expect([hothouse.designations, alice.canLookAt(swamp)], "Now it is solved, and she may look at her top card").toEqual(
    [["solved"], true],
  );
  game.advanceTo("end", alice);
  expect(game.stack, "Being solved already, it doesn't trigger in her next end step").toHaveLength(0);
});

export const checkedTwice = scenario(({ game, alice }) => {
  const hothouse = alice.put("battlefield", "Case of the Locked Hothouse");
  for (let count = 0; count < 6; count++) alice.put("battlefield", "Forest");

  game.advanceTo("end");
  expect(game.stack, "With six lands, the Case doesn't trigger").toHaveLength(0);

  const island = alice.put("battlefield", "Island");
  game.advanceTo("end", alice);
  expect(game.stack, "With seven next turn, it does").toHaveLength(1);
  island.destroy();
  game.resolve();
  expect(hothouse.designations, "A land is destroyed in response, so it stays unsolved").toEqual([]);
});

export const notCopiable = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const hothouse = bob.put("battlefield", "Case of the Locked Hothouse");
  hothouse.designations = ["solved"];
  const mirror = alice.put("battlefield", "Mirage Mirror");
  const forest = alice.put("library", "Forest");

  alice.activate(mirror, { targets: [hothouse] });
  game.resolveAll();
  expect(
    [mirror.name, mirror.designations, alice.canLookAt(forest)],
    "Mirage Mirror copies Bob's solved Hothouse, and isn't solved",
  ).toEqual([hothouse.name, [], false]);
  expect(bob.canLookAt(bob.put("library", "Island")), "Only Bob, who has the solved one, sees his top card").toBe(true);
});

export const becomesAnother = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const hothouse = bob.put("battlefield", "Case of the Locked Hothouse");
  const pulse = bob.put("battlefield", "Case of the Crimson Pulse");
  const mirror = alice.put("battlefield", "Mirage Mirror");
  const forest = alice.put("library", "Forest");

  alice.activate(mirror, { targets: [hothouse] });
  alice.activate(mirror, { targets: [pulse] });
  game.resolve();
  mirror.designations = ["solved"];
  game.resolve();
  expect(
    [mirror.name, mirror.designations, alice.canLookAt(forest)],
    "Solved as a Crimson Pulse, the Mirror is still solved as a Hothouse",
  ).toEqual([hothouse.name, ["solved"], true]);
});

export const keepsAbilities = scenario(({ alice }) => {
  const hothouse = alice.put("battlefield", "Case of the Locked Hothouse");
  hothouse.designations = ["solved"];

  alice.play(alice.put("hand", "Forest"));
  expect(alice.canPlay(alice.put("hand", "Island")), "The solved Hothouse still gives Alice a second land").toBe(true);
});

export const staysSolved = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const hothouse = alice.put("battlefield", "Case of the Locked Hothouse");
  for (let count = 0; count < 7; count++) alice.put("battlefield", "Forest");

  game.advanceTo("precombat main", bob);
  bob.cast(bob.put("hand", "Armageddon"));
  game.advanceTo("precombat main", alice);
  expect(hothouse.designations, "The Case stays solved after all Alice's lands are destroyed").toEqual(["solved"]);
  alice.cast(alice.put("hand", "Flicker"), { targets: [hothouse] });
  game.resolveAll();
  expect(hothouse.designations, "Flickered, it comes back unsolved").toEqual([]);
});

export const cumulative = scenario(({ game, alice }) => {
  alice.put("battlefield", "Case of the Locked Hothouse");
  alice.put("battlefield", "Case of the Locked Hothouse");

  alice.play(alice.put("hand", "Forest"));
  alice.play(alice.put("hand", "Forest"));
  alice.play(alice.put("hand", "Forest"));
  expect(
    [game.landsPlayed, alice.canPlay(alice.put("hand", "Island"))],
    "Alice plays three lands, and can't play a fourth",
  ).toEqual([3, false]);
});

export const solvedActivation = scenario(({ game, alice }) => {
  game.supplyMana();
  const hothouse = alice.put("battlefield", "Case of the Locked Hothouse");
  const skeleton = alice.put("battlefield", "Case of the Stashed Skeleton");
  const forest = alice.put("library", "Forest");

  expect(
    [alice.canActivate(skeleton), alice.canPlay(forest)],
    "With both unsolved, Alice can't activate the one or play from her library with the other",
  ).toEqual([false, false]);
  hothouse.designations = ["solved"];
  skeleton.designations = ["solved"];
  expect(
    [alice.canActivate(skeleton), alice.canPlay(forest)],
    "With both solved, the activation is allowed and the static ability applies",
  ).toEqual([true, true]);
});
