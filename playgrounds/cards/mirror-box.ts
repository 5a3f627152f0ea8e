import { expect, scenario } from "judgecall";

export const about = "Mirror Box";

export const faceDown = scenario(({ alice }) => {
  alice.put("battlefield", "Mirror Box");
  const first = alice.put("battlefield", "Exalted Angel", { faceDown: true });
  const second = alice.put("battlefield", "Exalted Angel", { faceDown: true });

  expect([first.power, second.power], "Two face-down Angels get no bonus").toEqual([2, 2]);
  first.faceDown = false;
  second.faceDown = false;
  expect([first.power, second.power], "Face up, each gets +1/+1").toEqual([5, 5]);
});

export const tokenCopies = scenario(({ alice }) => {
  alice.put("battlefield", "Mirror Box");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const token = alice.put("battlefield", "Grizzly Bears", { token: true });

  expect([bears.power, token.power], "The real Bears get +1/+1 for the token copy, which gets nothing").toEqual([3, 2]);
});

export const ruleComesBack = scenario(({ game, alice, bob }) => {
  const box = alice.put("battlefield", "Mirror Box");
  const first = alice.put("battlefield", "Isamaru, Hound of Konda");
  const second = alice.put("battlefield", "Isamaru, Hound of Konda");
  const borrowed = bob.put("battlefield", "Isamaru, Hound of Konda", { controller: alice });

  game.checkStateBasedActions();
  expect([game.question, alice.cards("battlefield").length], "With the Box, Alice keeps three Isamarus").toEqual([
    undefined,
    4,
  ]);
  box.destroy();
  alice.choose(second);
  expect(
    [first.zone, second.zone, borrowed.zone],
    "As soon as it is gone she chooses one, and the other two die",
  ).toEqual(["graveyard", "battlefield", "graveyard"]);
  expect(bob.cards("graveyard"), "The one that Bob owns goes to his graveyard").toEqual(["Isamaru, Hound of Konda"]);
});
