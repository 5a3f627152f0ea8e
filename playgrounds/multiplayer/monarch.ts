import { expect, scenario } from "judgecall";

export const about = "Thorn of the Black Rose";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const rose = alice.put("hand", "Thorn of the Black Rose");
  const drake = bob.put("battlefield", "Wind Drake");

  alice.cast(rose);
  game.resolveAll();
  game.advanceTo("end");
  game.resolveAll();
  expect(alice.cards("hand").length, "Alice draws in her end step").toBe(1);

  game.advanceTo("precombat main", bob);
  bob.attack(drake);
  game.advanceTo("postcombat main");
  expect(game.monarch, "Bob's Drake connects, and he is the monarch").toBe(bob);
});
