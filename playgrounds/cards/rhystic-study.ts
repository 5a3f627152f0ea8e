import { expect, scenario } from "judgecall";

export const about = "Rhystic Study";

export const resolvesFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Rhystic Study");
  const shock = bob.put("hand", "Shock");

  bob.cast(shock, { targets: [alice] });
  expect(game.question, "Bob isn't asked to pay as he casts Shock").toBeUndefined();
  game.resolve();
  expect([game.question?.player, shock.zone], "He is asked as the trigger resolves, with Shock still waiting").toEqual([
    bob,
    "stack",
  ]);
  bob.choose(true);
  expect(alice.cards("hand"), "He pays, so Alice doesn't draw").toHaveLength(0);
});

export const spellCountered = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Rhystic Study");
  const counterspell = alice.put("hand", "Counterspell");
  const shock = bob.put("hand", "Shock");

  bob.cast(shock, { targets: [alice] });
  alice.cast(counterspell, { targets: [shock] });
  game.resolve();
  expect(shock.zone, "Shock is countered while the trigger waits").toBe("graveyard");
  game.resolve();
  bob.choose(false);
  alice.choose(true);
  expect(alice.cards("hand"), "The trigger still resolves, and Alice draws").toHaveLength(1);
});

export const opponentDecidesFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Rhystic Study");
  const shock = bob.put("hand", "Shock");

  bob.cast(shock, { targets: [alice] });
  game.resolve();
  expect(game.question?.player, "Bob must decide first").toBe(bob);
  bob.choose(false);
  expect(game.question?.player, "Only after he declines is Alice asked about drawing").toBe(alice);
  alice.choose(false);
  expect(alice.cards("hand"), "She can still turn the card down").toHaveLength(0);
});
