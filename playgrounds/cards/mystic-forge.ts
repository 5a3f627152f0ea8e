import { expect, scenario } from "judgecall";

export const about = "Mystic Forge";

export const noLands = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Mystic Forge");
  const seat = alice.put("library", "Seat of the Synod");
  expect([alice.canPlay(seat), alice.canCast(seat)], "Alice can neither play nor cast Seat of the Synod").toEqual([
    false,
    false,
  ]);

  const ring = alice.put("library", "Sol Ring");
  expect(alice.canCast(ring), "She can cast a Sol Ring from the same place").toBe(true);
});

export const morph = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Mystic Forge");
  const angel = alice.put("library", "Exalted Angel");

  expect(alice.canCast(angel, { using: "normal" }), "The white Angel can't be cast face up from the library").toBe(
    false,
  );
  alice.cast(angel, { using: "morph" });
  game.resolveAll();
  expect([angel.zone, angel.faceDown], "Face down it is colorless, so Alice casts it").toEqual(["battlefield", true]);
});

export const lookAnyTime = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("precombat main", bob);
  alice.put("battlefield", "Mystic Forge");
  const shock = alice.put("library", "Shock");

  expect(
    [game.priority, alice.canLookAt(shock), game.stack.length],
    "While Bob has priority, Alice sees her top card without using the stack",
  ).toEqual([bob, true, 0]);
  expect(bob.canLookAt(shock), "Bob doesn't see it").toBe(false);
});

export const usualTiming = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Mystic Forge");
  const ring = alice.put("library", "Sol Ring");
  expect(alice.canCast(ring), "Alice can cast Sol Ring in her main phase").toBe(true);

  game.advanceTo("beginning of combat");
  expect(alice.canCast(ring), "She can't in combat").toBe(false);
  const myr = alice.put("library", "Shimmer Myr");
  expect(alice.canCast(myr), "Shimmer Myr has flash, so she can cast that").toBe(true);
});

export const usualCosts = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Mystic Forge");
  const bears = alice.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Thorn of Amethyst");
  const [ring, gryff] = alice.setLibrary(["Sol Ring", "Wretched Gryff", "Wastes"]);

  alice.cast(ring);
  expect(ring.manaSpent, "Sol Ring costs its one mana, and one more for Bob's Thorn").toBe(2);
  game.resolveAll();
  alice.cast(gryff, { using: "emerge" });
  game.chooseFreely(bears);
  expect([gryff.manaSpent, bears.zone], "Alice may cast the Gryff for its emerge cost, sacrificing the Bears").toEqual([
    4,
    "graveyard",
  ]);
});
