import { expect, scenario } from "judgecall";

export const about = "Think Twice";

export default scenario(({ game, alice, bob }) => {
  const first = alice.put("graveyard", "Think Twice");
  const second = alice.put("graveyard", "Think Twice");
  const third = alice.put("graveyard", "Think Twice");
  const counterspell = bob.put("hand", "Counterspell");
  const bounce = bob.put("hand", "Unsubstantiate");
  alice.addMana("{U}{U}{U}");

  alice.cast(first, { using: "flashback" });
  expect(
    [first.zone, alice.manaPool],
    "Alice casts it from her graveyard for the flashback cost of three, not the mana cost of two",
  ).toEqual(["stack", ""]);

  game.resolveAll();
  expect(first.zone, "The one that resolves is exiled").toBe("exile");

  game.supplyMana();
  alice.cast(second, { using: "flashback" });
  bob.cast(counterspell, { targets: [second] });
  game.resolveAll();
  expect(second.zone, "The one that is countered is exiled").toBe("exile");

  alice.cast(third, { using: "flashback" });
  bob.cast(bounce, { targets: [third] });
  game.resolveAll();
  expect(third.zone, "The one sent to her hand is exiled instead").toBe("exile");
});
