import { expect, scenario } from "judgecall";

export const about = "Concordant Crossroads";

export const newWorldStays = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const plane = bob.put("battlefield", "Living Plane");
  const crossroads = alice.put("hand", "Concordant Crossroads");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.cast(crossroads);
  game.resolve();
  expect([plane.zone, game.stack.length], "Living Plane goes to the graveyard, without using the stack").toEqual([
    "graveyard",
    0,
  ]);
  expect([crossroads.zone, bears.has("haste")], "The Crossroads stays, and gives haste").toEqual(["battlefield", true]);
});

export const twoAtOnce = scenario(({ game, alice }) => {
  game.supplyMana();
  const crossroads = alice.put("graveyard", "Concordant Crossroads");
  const plane = alice.put("graveyard", "Living Plane");
  alice.put("graveyard", "Glorious Anthem");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.cast(alice.put("hand", "Replenish"));
  game.resolveAll();
  expect(
    [crossroads.zone, plane.zone, bears.power],
    "Replenish returns three enchantments, and only the Anthem stays",
  ).toEqual(["graveyard", "graveyard", 3]);
  crossroads.moveTo("battlefield", { asEffect: true });
  expect(bears.has("haste"), "Entering alone, the Crossroads stays and works").toBe(true);
});

export const everyone = scenario(({ game, alice, bob }) => {
  game.startAt("precombat main", bob);
  alice.put("battlefield", "Concordant Crossroads");
  const bears = bob.put("battlefield", "Grizzly Bears", { asEffect: true });

  expect(bob.canAttack(bears), "Bob's new Bears can attack at once").toBe(true);
});
