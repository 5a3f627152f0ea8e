import { expect, scenario } from "judgecall";

export const about = "Worldly Tutor";

export const mayFail = scenario(({ game, alice }) => {
  game.supplyMana();
  const tutor = alice.put("hand", "Worldly Tutor");
  const bears = alice.put("library", "Grizzly Bears", { position: "bottom" });

  alice.cast(tutor);
  game.resolve();
  expect(game.question?.options, "Alice could find the Bears").toContain(bears);
  alice.choose([]);
  expect([tutor.zone, alice.revealed], "She chooses to find nothing").toEqual(["graveyard", []]);
});
