import { expect, scenario } from "judgecall";

export const about = "Chromatic Star";

export default scenario(({ game, alice }) => {
  const star = alice.put("battlefield", "Chromatic Star");
  alice.addMana("{G}");

  alice.activate(star);
  alice.choose("R");
  expect(alice.manaPool, "The Star's mana arrives at once").toBe("{R}");
  expect(
    game.stack.map((item) => item.kind),
    "Only the draw waits on the stack",
  ).toEqual(["triggered"]);
});
