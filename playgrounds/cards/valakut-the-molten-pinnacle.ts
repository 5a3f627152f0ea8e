import { expect, scenario } from "judgecall";

export const about = "Valakut, the Molten Pinnacle";

export const newMountainLeaves = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Valakut, the Molten Pinnacle");
  const old = alice.put("battlefield", "Mountain");
  for (let more = 0; more < 4; more++) old.duplicate();
  const sixth = alice.put("hand", "Mountain");

  alice.play(sixth);
  alice.choose(bob);
  expect(game.stack[0]?.targets, "Alice picks the target as it triggers").toEqual([bob]);
  sixth.destroy();
  game.resolve();
  expect(game.question?.options, "She decides only on resolution whether to deal the damage").toEqual([true, false]);
  alice.choose(true);
  expect(bob.life, "The five other Mountains are still there, so Bob takes 3").toBe(17);
});

export const oldMountainLeaves = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Valakut, the Molten Pinnacle");
  const old = alice.put("battlefield", "Mountain");
  for (let more = 0; more < 3; more++) old.duplicate();

  alice.put("battlefield", "Mountain", { asEffect: true });
  expect([game.question, game.stack.length], "The fifth Mountain triggers nothing").toEqual([undefined, 0]);
  alice.put("battlefield", "Mountain", { asEffect: true });
  alice.choose(bob);
  old.destroy();
  game.resolve();
  expect(
    [game.question, bob.life],
    "The sixth does, but an older one is destroyed in response and Bob takes nothing",
  ).toEqual([undefined, 20]);
});

export const sixAtOnce = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Valakut, the Molten Pinnacle");
  const reclamation = alice.put("hand", "Splendid Reclamation");
  const mountain = alice.put("graveyard", "Mountain");
  for (let more = 0; more < 5; more++) mountain.duplicate();

  alice.cast(reclamation);
  game.resolve();
  game.chooseFreely(bob);
  expect(game.stack, "Alice goes from no Mountains to six, and Valakut triggers six times").toHaveLength(6);
});
