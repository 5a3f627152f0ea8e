import { expect, scenario } from "judgecall";

export const about = "Murderous Rider // Swift End";

export const copiesLoseIt = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const rider = bob.put("battlefield", "Murderous Rider");
  const token = alice.put("battlefield", "Murderous Rider", { token: true });
  alice.put("battlefield", "Mysterious Pathlighter");

  const clone = alice.put("battlefield", "Clone", { asEffect: true });
  game.chooseFreely(true, rider);
  expect(
    [clone.has("lifelink"), clone.counters("+1/+1")],
    "A Clone of the Rider has its lifelink and its Adventure, so the Pathlighter gives it a counter",
  ).toEqual([true, 1]);
  alice.cast(alice.put("hand", "Evacuation"));
  game.resolveAll();
  expect(token.exists, "Returned to hand, a token copy ceases to exist").toBe(false);
  expect(
    [clone.name, alice.canCast(clone, { face: "Swift End" })],
    "The Clone is just a Clone again, and can't be cast as Swift End",
  ).toEqual(["Clone", false]);
});

export const targetIsGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const rider = alice.put("hand", "Murderous Rider");
  const bears = bob.put("battlefield", "Grizzly Bears");

  alice.cast(rider, { face: "Swift End", targets: [bears] });
  bob.cast(bob.put("hand", "Unsummon"), { targets: [bears] });
  game.resolveAll();
  expect([alice.life, rider.zone], "Swift End goes to the graveyard, and Alice stays at 20").toEqual([20, "graveyard"]);
});

export const indestructible = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const rider = alice.put("hand", "Murderous Rider");
  const myr = bob.put("battlefield", "Darksteel Myr");

  alice.cast(rider, { face: "Swift End", targets: [myr] });
  game.resolveAll();
  expect([myr.zone, alice.life, rider.zone], "The Myr survives, Alice loses 2 life, and the card is exiled").toEqual([
    "battlefield",
    18,
    "exile",
  ]);
});
