import { expect, scenario } from "judgecall";

export const about = "Painful Truths";

export default scenario(({ game, alice, bob }) => {
  const truths = alice.put("hand", "Painful Truths");
  const twincast = bob.put("hand", "Twincast");

  alice.addMana("{W}{B}{G}");
  alice.cast(truths);
  bob.addMana("{U}{U}");
  bob.cast(twincast, { targets: [truths] });
  game.resolveAll();
  expect([bob.cards("hand").length, bob.life], "Bob's copy counts no colors: no cards, and no life lost").toEqual([
    0, 20,
  ]);
  expect([alice.cards("hand").length, alice.life], "Alice's original counts her three").toEqual([3, 17]);
});
