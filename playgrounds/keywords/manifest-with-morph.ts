import { expect, scenario } from "judgecall";

export const about = "Sandstorm Charger";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const charger = alice.put("library", "Sandstorm Charger");
  const other = alice.put("library", "Sandstorm Charger");
  const phantom = alice.put("library", "Defenestrated Phantom");
  const stalker = alice.put("library", "Glacial Stalker");
  const summons = Array.from({ length: 4 }, () => alice.put("hand", "Soul Summons"));

  for (const spell of summons) {
    alice.cast(spell);
    game.resolve();
  }
  alice.turnFaceUp(stalker, { using: "morph" });
  alice.turnFaceUp(phantom, { using: "disguise" });
  expect(stalker.faceDown, "A manifested card can be turned up for its morph cost").toBe(false);
  expect(phantom.faceDown, "Or for its disguise cost").toBe(false);

  alice.turnFaceUp(charger, { using: "megamorph" });
  expect(
    [charger.faceDown, charger.counters("+1/+1"), game.stack.length],
    "Megamorph turns it up and adds the counter at once, without the stack",
  ).toEqual([false, 1, 0]);

  alice.turnFaceUp(other, { using: "mana cost" });
  expect([other.faceDown, other.counters("+1/+1")], "Turned up for its mana cost, it gets no counter").toEqual([
    false,
    0,
  ]);
});
