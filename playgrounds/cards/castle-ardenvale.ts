import { expect, scenario } from "judgecall";

export const about = "Castle Ardenvale";

export const commonLandsNotBasic = scenario(({ game, alice }) => {
  game.supplyMana();
  const grange = alice.put("battlefield", "Idyllic Grange");
  const castle = alice.put("hand", "Castle Ardenvale");
  expect(
    [grange.is("Plains"), grange.is("basic")],
    "The Grange, a common land from the Castle's set, is a nonbasic Plains",
  ).toEqual([true, false]);

  alice.play(castle);
  alice.activate(castle, { ability: 0 });
  expect(alice.manaPool, "That is enough for the Castle to enter untapped and make mana").toBe("{W}");
});

export const untappedTooLate = scenario(({ game, alice }) => {
  const candelabra = alice.put("battlefield", "Candelabra of Tawnos");
  const sanctuary = alice.put("hand", "Mystic Sanctuary");
  alice.put("graveyard", "Shock");

  alice.play(sanctuary);
  expect(sanctuary.tapped, "With no other Islands, the Sanctuary enters tapped").toBe(true);
  alice.addMana("{C}");
  alice.activate(candelabra, { x: 1, targets: [sanctuary] });
  game.resolve();
  expect([sanctuary.tapped, game.stack.length], "Alice untaps it, and nothing triggers").toEqual([false, 0]);

  const castle = alice.put("battlefield", "Castle Ardenvale", { asEffect: true });
  expect(castle.tapped, "The Castle also checks as it enters, and finds no Plains").toBe(true);
});
