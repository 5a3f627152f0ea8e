import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Renewed Faith";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const faith = alice.put("hand", "Renewed Faith");
  const cancel = bob.put("hand", "Cancel");
  const stifle = bob.put("hand", "Stifle");

  alice.activate(faith);
  expect(
    game.stack.map((item) => item.kind),
    "Cycling is an activated ability, and the cycling trigger goes on top of it",
  ).toEqual(["triggered", "activated"]);
  expectIllegal(() => bob.cast(cancel), "601.2c", "Neither is a spell that Cancel could target");

  bob.cast(stifle, { targets: game.stack.slice(1) });
  game.resolveAll();
  alice.choose(true);
  expect(alice.cards("hand"), "Stifle counters the cycling, and Alice doesn't draw").toEqual([]);
  expect(alice.life, "The trigger resolves all the same").toBe(22);
});
