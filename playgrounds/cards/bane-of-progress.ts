import { expect, scenario } from "judgecall";

export const about = "Bane of Progress";

export const yoursToo = scenario(({ game, alice, bob }) => {
  const ring = alice.put("battlefield", "Sol Ring");
  const anthem = alice.put("battlefield", "Glorious Anthem");
  const thopter = bob.put("battlefield", "Ornithopter");

  alice.put("battlefield", "Bane of Progress", { asEffect: true });
  game.resolve();
  expect([ring.zone, anthem.zone, thopter.zone], "Alice's Sol Ring and Anthem go along with Bob's Ornithopter").toEqual(
    ["graveyard", "graveyard", "graveyard"],
  );
});

export const survivorsDoNotCount = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Sol Ring");
  bob.put("battlefield", "Darksteel Citadel");
  const statue = bob.put("battlefield", "Clay Statue");

  const bane = alice.put("battlefield", "Bane of Progress", { asEffect: true });
  bob.activate(statue);
  game.resolveAll();
  expect(
    bane.counters("+1/+1"),
    "The Citadel is indestructible and the Statue regenerates, so only Sol Ring counts",
  ).toBe(1);
});

export const exiledInstead = scenario(({ game, alice, bob }) => {
  const ring = bob.put("battlefield", "Sol Ring");
  bob.put("battlefield", "Rest in Peace");

  const bane = alice.put("battlefield", "Bane of Progress", { asEffect: true });
  game.resolve();
  expect([ring.zone, bane.counters("+1/+1")], "Sol Ring and Rest in Peace end up in exile, and both count").toEqual([
    "exile",
    2,
  ]);
});
