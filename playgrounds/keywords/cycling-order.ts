import { expect, scenario } from "judgecall";

export const about = "Drake Haven";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const haven = alice.put("battlefield", "Drake Haven");
  const faith = alice.put("hand", "Renewed Faith");

  alice.activate(faith);
  alice.choose([faith, haven]);
  expect(game.stack.length, "Drake Haven triggers once, though the card was both cycled and discarded").toBe(3);

  game.resolve();
  alice.choose(true);
  expect([alice.life, alice.cards("hand")], "The card's own trigger resolves before the draw").toEqual([22, []]);

  game.resolve();
  alice.choose(true);
  expect(
    [alice.cards("battlefield").length, alice.cards("hand")],
    "Drake Haven's trigger resolves before the draw",
  ).toEqual([2, []]);

  game.resolve();
  expect(alice.cards("hand"), "Alice draws last").toEqual(["Wastes"]);
});
