import { expect, scenario } from "judgecall";

export const about = "Nelly Borca, Impulsive Accuser";

export const suspected = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const nelly = alice.put("battlefield", "Nelly Borca, Impulsive Accuser");
  const wall = bob.put("battlefield", "Wall of Stone");

  alice.attack(nelly);
  alice.choose(wall);
  game.resolveAll();
  expect(
    [wall.designations, wall.has("menace"), bob.canBlock([wall, nelly])],
    "The Wall is suspected, has menace and can't block",
  ).toEqual([["suspected"], true, false]);
  const abilities = wall.abilities;

  game.advanceTo("precombat main", alice);
  expect(wall.designations, "It is still suspected on Alice's next turn").toEqual(["suspected"]);
  alice.attack(nelly);
  alice.choose(wall);
  game.resolveAll();
  expect(wall.abilities, "Suspecting it again adds nothing").toEqual(abilities);
  bob.cast(bob.put("hand", "Cloudshift"), { targets: [wall] });
  game.resolveAll();
  expect([wall.designations, wall.has("menace")], "Flickered, it comes back unsuspected and without menace").toEqual([
    [],
    false,
  ]);
});

export const absolved = scenario(({ game, alice, bob }) => {
  const nelly = alice.put("battlefield", "Nelly Borca, Impulsive Accuser");
  const wall = bob.put("battlefield", "Wall of Stone");

  alice.attack(nelly);
  alice.choose(wall);
  game.resolveAll();
  bob.put("battlefield", "Absolving Lammasu", { asEffect: true });
  game.resolveAll();
  expect(
    [wall.has("menace"), bob.canBlock([wall, nelly])],
    "Absolving Lammasu clears the Wall, which can block again",
  ).toEqual([false, true]);
});
