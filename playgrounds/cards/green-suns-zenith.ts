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
