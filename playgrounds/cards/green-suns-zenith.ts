import { expect, scenario } from "judgecall";

export const about = "Green Sun's Zenith";

export const countered = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const countered = alice.put("hand", "Green Sun's Zenith");
  const resolved = alice.put("hand", "Green Sun's Zenith");
  const bears = alice.put("library", "Grizzly Bears");

  alice.cast(countered, { x: 2 });
  bob.cast(bob.put("hand", "Counterspell"), { targets: [countered] });
  game.resolveAll();
  expect([countered.zone, bears.zone], "The countered Zenith finds nothing and goes to the graveyard").toEqual([
    "graveyard",
    "library",
  ]);

  alice.cast(resolved, { x: 2 });
  game.resolve();
  alice.choose(bears);
  expect([resolved.zone, bears.zone], "One that resolves finds the Bears and is shuffled in").toEqual([
    "library",
    "battlefield",
  ]);
});

export const opponentCasts = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Psychogenic Probe");
  const zenith = bob.put("library", "Green Sun's Zenith");
  const arbor = alice.put("library", "Dryad Arbor");
  alice.put("library", "Wastes");
  const etali = alice.put("battlefield", "Etali, Primal Storm");

  alice.attack(etali);
  game.resolve();
  game.chooseFreely(zenith, true);
  game.resolve();
  alice.choose(arbor);
  game.chooseFreely();
  game.resolveAll();
  expect(
    [arbor.zone, alice.life],
    "Alice casts Bob's Zenith with Etali, and searches and shuffles her own library",
  ).toEqual(["battlefield", 18]);
  expect(bob.library, "The Zenith is shuffled into Bob's library").toContain("Green Sun's Zenith");
  expect(bob.life, "Bob isn't the one who shuffles, so the Probe leaves him alone").toBe(20);
});

export const shufflesTwice = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Psychogenic Probe");
  const bears = alice.put("library", "Grizzly Bears");

  alice.cast(alice.put("hand", "Green Sun's Zenith"), { x: 2 });
  game.resolve();
  alice.choose(bears);
  game.chooseFreely();
  game.resolveAll();
  expect(alice.life, "Psychogenic Probe sees two shuffles, and deals Alice 4").toBe(16);
});
