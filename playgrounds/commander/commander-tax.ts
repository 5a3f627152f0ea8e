import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Counterspell";

export default scenario(({ game, alice, bob }) => {
  const isamaru = alice.put("command", "Isamaru, Hound of Konda");
  const counterspell = bob.put("hand", "Counterspell");

  alice.addMana("{W}");
  alice.cast(isamaru);
  bob.addMana("{U}{U}");
  bob.cast(counterspell, { targets: [isamaru] });
  game.resolveAll();
  alice.choose(true);
  expect(isamaru.zone, "The countered Isamaru returns to the command zone").toBe("command");

  alice.addMana("{W}{W}");
  expectIllegal(() => alice.cast(isamaru), "601.2h", "Two mana is no longer enough");

  alice.addMana("{W}");
  alice.cast(isamaru);
  game.resolveAll();
  expect([isamaru.zone, alice.manaPool], "The second casting takes all three").toEqual(["battlefield", ""]);
  expect(isamaru.manaValue, "His mana value is still 1").toBe(1);
});
