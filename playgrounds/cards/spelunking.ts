import { expect, scenario } from "judgecall";

export const about = "Spelunking";

export const enteringTogether = scenario(({ game, alice }) => {
  game.supplyMana();
  const [spelunking, gate] = alice.setLibrary(["Spelunking", "Azorius Guildgate", "Shock", "Shock"]);
  const wave = alice.put("hand", "Genesis Wave");

  alice.cast(wave, { x: 3 });
  game.resolve();
  alice.choose([spelunking, gate]);
  expect([spelunking.zone, gate.tapped], "The Guildgate that enters with Spelunking is tapped").toEqual([
    "battlefield",
    true,
  ]);
  game.resolveAll();
  const later = alice.put("hand", "Boros Guildgate");
  alice.play(later);
  game.chooseFreely(later);
  expect(later.tapped, "One that Alice plays afterward can enter untapped").toBe(false);
});

export const yourChoice = scenario(({ alice }) => {
  const spelunking = alice.put("battlefield", "Spelunking");
  alice.put("battlefield", "Exploration");
  const azorius = alice.put("hand", "Azorius Guildgate");
  const boros = alice.put("hand", "Boros Guildgate");

  alice.play(azorius);
  alice.choose(azorius);
  expect(azorius.tapped, "Alice applies the Gate's own effect first, and it enters untapped").toBe(false);
  alice.play(boros);
  alice.choose(spelunking);
  expect(boros.tapped, "For the next she applies Spelunking first, and it enters tapped").toBe(true);
});

export const putInTapped = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Spelunking");
  const [forest] = alice.setLibrary(["Forest", "Island"]);
  const growth = alice.put("hand", "Rampant Growth");

  alice.cast(growth);
  game.resolve();
  alice.choose(forest);
  expect(
    [forest.zone, forest.tapped, game.question],
    "Rampant Growth's Forest enters untapped, with no choice",
  ).toEqual(["battlefield", false, undefined]);
});
