import { expect, scenario } from "judgecall";

export const about = "Lethal Scheme";

export const conniveInOrder = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const angel = bob.put("battlefield", "Serra Angel");
  const scheme = alice.put("hand", "Lethal Scheme");
  alice.setLibrary(["Shock", "Forest", "Island"]);

  alice.cast(scheme, { targets: [angel], helpers: [bears, giant] });
  game.resolve();
  alice.choose(giant);
  expect(
    [giant.counters("+1/+1"), bears.counters("+1/+1")],
    "Alice has the Giant go first, so it draws and discards Shock, and the Bears the Forest",
  ).toEqual([1, 0]);
});

export const fourAtMost = scenario(({ alice, bob }) => {
  const angel = bob.put("battlefield", "Serra Angel");
  const scheme = alice.put("hand", "Lethal Scheme");
  const corpse = alice.put("battlefield", "Walking Corpse");
  const child = alice.put("battlefield", "Child of Night");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const lions = alice.put("battlefield", "Savannah Lions");

  expect(
    alice.canCast(scheme, { targets: [angel], helpers: [corpse, child, bears, giant, lions] }),
    "Alice can't tap five creatures for it",
  ).toBe(false);
  expect(alice.canCast(scheme, { targets: [angel], helpers: [corpse, child, bears, giant] }), "She can tap four").toBe(
    true,
  );
  bob.put("battlefield", "Sphere of Resistance");
  expect(
    alice.canCast(scheme, { targets: [angel], helpers: [corpse, child, bears, giant, lions] }),
    "With a tax of one, she can tap five",
  ).toBe(true);
});
