import { expect, test } from "../testing/kit.ts";

test("702.184a station: it gets charge counters equal to the tapped creature's power", ({ alice }) => {
  const elf = alice.creature("3/1");
  const ship = alice.permanent("Artifact — Spacecraft", "Station");
  alice.activateAndResolve(ship);
  expect([elf.tapped, ship.counters("charge")]).toEqual([true, 3]);
});

test("702.72a champion: the exiled creature returns when the champion leaves", ({ game, alice }) => {
  const elf = alice.creature("1/1 Elf");
  const hero = alice.castAndResolve(alice.creature("4/4", "Champion an Elf", { zone: "hand" }));
  alice.choose(true);
  game.resolveAll();
  expect([elf.zone, hero.zone]).toEqual(["exile", "battlefield"]);
  alice.effect("Destroy target creature.", hero);
  expect(elf.zone).toBe("battlefield");
});

test("702.124j partner with: the target player may fetch the named card", ({ alice }) => {
  const friend = alice.creature("1/1", "", { zone: "library", name: "Moss Friend" });
  alice.castAndResolve(alice.creature("1/1", "Partner with Moss Friend", { zone: "hand" }));
  alice.choose(alice);
  alice.choose(true);
  alice.choose(friend);
  expect(friend.zone).toBe("hand");
});
