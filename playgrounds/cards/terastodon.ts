import { expect, scenario } from "judgecall";

export const about = "Terastodon";

export const differentPlayers = scenario(({ game, alice, bob, carol }) => {
  const forest = alice.put("battlefield", "Forest");
  const ring = bob.put("battlefield", "Sol Ring");
  const anthem = carol.put("battlefield", "Glorious Anthem");

  alice.put("battlefield", "Terastodon", { asEffect: true });
  alice.choose([forest, ring, anthem]);
  game.resolveAll();
  alice.choose(true);
  expect(
    [alice.cards("battlefield")[1], bob.cards("battlefield"), carol.cards("battlefield")],
    "Each of the three players loses a permanent and gets an Elephant",
  ).toEqual(["Elephant Token", ["Elephant Token"], ["Elephant Token"]]);
});

export const survivors = scenario(({ game, alice, bob }) => {
  const citadel = bob.put("battlefield", "Darksteel Citadel");
  const ring = bob.put("battlefield", "Sol Ring");
  const jar = bob.put("battlefield", "Welding Jar");
  const island = bob.put("battlefield", "Island");

  alice.put("battlefield", "Terastodon", { asEffect: true });
  alice.choose([citadel, ring, island]);
  bob.activate(jar, { targets: [ring] });
  game.resolveAll();
  alice.choose(true);
  expect(
    bob.cards("battlefield"),
    "The Citadel is indestructible and Sol Ring regenerates, so only the Island makes an Elephant",
  ).toEqual(["Darksteel Citadel", "Sol Ring", "Elephant Token"]);
});

export const exiledInstead = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Rest in Peace");
  const ring = bob.put("battlefield", "Sol Ring");

  alice.put("battlefield", "Terastodon", { asEffect: true });
  alice.choose([ring]);
  game.resolveAll();
  alice.choose(true);
  expect([ring.zone, bob.cards("battlefield")], "Sol Ring is exiled, and Bob gets no Elephant").toEqual(["exile", []]);
});
