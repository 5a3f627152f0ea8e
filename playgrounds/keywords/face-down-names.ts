import { expect, scenario } from "judgecall";

export const about = "Bile Blight";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const first = bob.put("battlefield", "Glacial Stalker", { faceDown: true });
  const second = bob.put("battlefield", "Glacial Stalker", { faceDown: true });
  const shown = bob.put("battlefield", "Glacial Stalker");
  const blight = alice.put("hand", "Bile Blight");

  alice.cast(blight, { targets: [first] });
  game.resolveAll();
  expect(first.zone, "The targeted morph dies").toBe("graveyard");
  expect([second.zone, shown.power], "Neither the other morph nor a face-up Stalker shares its name").toEqual([
    "battlefield",
    4,
  ]);
});
