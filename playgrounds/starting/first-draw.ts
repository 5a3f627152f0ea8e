import { expect, scenario } from "judgecall";

export const about = "Gitaxian Probe";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const probe = alice.put("hand", "Gitaxian Probe");

  game.start();
  alice.choose(false);
  bob.choose(false);
  game.advanceTo("precombat main");
  expect(alice.cards("hand").length, "Alice goes first and still has seven cards in her main phase").toBe(7);

  alice.cast(probe, { targets: [bob], life: 1 });
  game.resolveAll();
  expect(alice.cards("hand").length, "She can still draw with a spell, so the Probe replaces itself").toBe(7);

  game.advanceTo("precombat main", bob);
  expect(bob.cards("hand").length, "Bob draws on his first turn").toBe(8);
});
