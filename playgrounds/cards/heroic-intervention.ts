import { expect, scenario } from "judgecall";

export const about = "Heroic Intervention";

export const planeswalkerStillDies = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const jace = alice.put("battlefield", "Jace Beleren");
  const intervention = alice.put("hand", "Heroic Intervention");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.cast(intervention);
  game.resolve();
  bears.dealDamage(jace, 2);
  expect(
    [jace.has("indestructible"), jace.counters("loyalty")],
    "Jace is indestructible, yet 2 damage takes him to 1 loyalty",
  ).toEqual([true, 1]);
  bears.dealDamage(jace, 2);
  expect(jace.zone, "With no loyalty left, he goes to the graveyard").toBe("graveyard");
});

export const laterPermanents = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const intervention = alice.put("hand", "Heroic Intervention");
  const giant = alice.put("hand", "Hill Giant");

  alice.cast(intervention);
  game.resolve();
  alice.cast(giant);
  game.resolve();
  expect(
    [bears.has("hexproof"), bears.has("indestructible")],
    "The Bears, which were there already, have both abilities",
  ).toEqual([true, true]);
  expect([giant.has("hexproof"), giant.has("indestructible")], "The Giant, cast afterward, has neither").toEqual([
    false,
    false,
  ]);
});

export const siegeStillDefeated = scenario(({ game, alice }) => {
  game.supplyMana();
  const invasion = alice.put("battlefield", "Invasion of Belenon");
  const giant = alice.put("battlefield", "Hill Giant");
  const intervention = alice.put("hand", "Heroic Intervention");

  alice.cast(intervention);
  game.resolve();
  giant.dealDamage(invasion, 3);
  expect(
    [invasion.has("indestructible"), invasion.counters("defense")],
    "The Siege is indestructible, yet 3 damage takes its defense from 5 to 2",
  ).toEqual([true, 2]);
  giant.dealDamage(invasion, 3);
  game.resolve();
  expect(invasion.zone, "When the last counter goes, it is exiled").toBe("exile");
  alice.choose(true);
  expect([invasion.zone, invasion.name, invasion.manaSpent], "Alice casts its back face for free").toEqual([
    "stack",
    "Belenon War Anthem",
    0,
  ]);
});
