import { expect, scenario } from "judgecall";

export const about = ["Darksteel Mutation", "Turn to Frog"];

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const angel = bob.put("battlefield", "Serra Angel");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const darksteelMutation = alice.put("hand", "Darksteel Mutation");
  const jump = bob.put("hand", "Jump");
  const turnToFrog = alice.put("hand", "Turn to Frog");
  const secondJump = bob.put("hand", "Jump");

  alice.cast(darksteelMutation, { targets: [angel] });
  game.resolveAll();
  expect(
    [angel.has("flying"), angel.has("vigilance"), angel.has("indestructible")],
    "The Insect has only indestructible",
  ).toEqual([false, false, true]);

  bob.cast(jump, { targets: [angel] });
  game.resolveAll();
  expect(angel.has("flying"), "A later Jump works on the Insect").toBe(true);

  alice.cast(turnToFrog, { targets: [bears] });
  game.resolveAll();
  bob.cast(secondJump, { targets: [bears] });
  game.resolveAll();
  expect(bears.has("flying"), "A Frog keeps flying that it gains afterwards").toBe(true);
});
