import { expect, scenario } from "judgecall";

export const about = "Mystic Sanctuary";

export const enteringTogether = scenario(({ game, alice }) => {
  game.supplyMana();
  const lands = alice.setLibrary(["Mystic Sanctuary", "Island", "Island", "Island"]);
  const second = alice.put("hand", "Mystic Sanctuary");

  alice.cast(alice.put("hand", "Genesis Wave"), { x: 4 });
  game.resolve();
  alice.choose(lands);
  expect(lands[0].tapped, "Entering along with three Islands, the Sanctuary is tapped").toBe(true);

  alice.play(second);
  expect(second.tapped, "A later Sanctuary sees those Islands and enters untapped").toBe(false);
});

export const putInTapped = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Island");
  alice.put("battlefield", "Island");
  alice.put("battlefield", "Island");
  const sanctuary = alice.put("graveyard", "Mystic Sanctuary");
  const second = alice.put("hand", "Mystic Sanctuary");
  alice.put("graveyard", "Shock");

  alice.cast(alice.put("hand", "Splendid Reclamation"));
  game.resolve();
  expect(sanctuary.tapped, "Splendid Reclamation returns the Sanctuary tapped despite three Islands").toBe(true);
  expect(game.stack, "Having entered tapped, it doesn't trigger").toHaveLength(0);

  alice.play(second);
  game.chooseFreely();
  expect([second.tapped, game.stack.length], "One that is simply played is untapped and triggers").toEqual([false, 1]);
});
