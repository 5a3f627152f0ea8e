import { expect, scenario } from "judgecall";

export const about = "Unbreakable Formation";

export const onlyThoseThere = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.cast(alice.put("hand", "Unbreakable Formation"));
  game.resolveAll();
  const giant = alice.put("battlefield", "Hill Giant", { asEffect: true });
  expect(
    [bears.has("indestructible"), bears.has("vigilance"), bears.counters("+1/+1")],
    "The Bears get indestructible, vigilance and a counter",
  ).toEqual([true, true, 1]);
  expect(
    [giant.has("indestructible"), giant.has("vigilance"), giant.counters("+1/+1")],
    "The Giant, which comes later, gets none of them",
  ).toEqual([false, false, 0]);
});

export const countered = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const formation = alice.put("hand", "Unbreakable Formation");

  alice.cast(formation);
  expect(bears.counters("+1/+1"), "Casting it in her main phase gives Alice nothing yet").toBe(0);
  bob.cast(bob.put("hand", "Counterspell"), { targets: [formation] });
  game.resolveAll();
  expect([bears.counters("+1/+1"), bears.has("vigilance")], "It is countered, so there is no bonus").toEqual([
    0,
    false,
  ]);
  alice.cast(alice.put("hand", "Unbreakable Formation"));
  game.resolveAll();
  expect(bears.counters("+1/+1"), "A second one resolves and gives the counter").toBe(1);
});

export const copied = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const formation = alice.put("hand", "Unbreakable Formation");

  alice.cast(formation);
  alice.cast(alice.put("hand", "Twincast"), { targets: [formation] });
  game.resolve();
  game.resolve();
  expect(
    [bears.has("indestructible"), bears.has("vigilance"), bears.counters("+1/+1")],
    "The copy gives only indestructible",
  ).toEqual([true, false, 0]);
  game.resolve();
  expect(bears.counters("+1/+1"), "The original adds the counter").toBe(1);
});
