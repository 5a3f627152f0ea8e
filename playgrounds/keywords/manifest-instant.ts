import { expect, scenario } from "judgecall";

export const about = "Break Open";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Secret Plans");
  const bears = alice.put("library", "Grizzly Bears");
  const bolt = alice.put("library", "Lightning Bolt");
  const first = alice.put("hand", "Soul Summons");
  const second = alice.put("hand", "Soul Summons");
  const open = bob.put("hand", "Break Open");
  const again = bob.put("hand", "Break Open");

  alice.cast(first);
  game.resolveAll();
  alice.cast(second);
  game.resolveAll();
  bob.cast(open, { targets: [bolt] });
  game.resolveAll();
  expect(alice.revealed, "Alice reveals the instant").toEqual(["Lightning Bolt"]);
  expect([bolt.zone, bolt.faceDown], "The instant stays on the battlefield face down").toEqual(["battlefield", true]);
  expect(alice.cards("hand"), "Secret Plans doesn't trigger").toEqual([]);

  bob.cast(again, { targets: [bears] });
  game.resolveAll();
  expect([bears.faceDown, alice.cards("hand").length], "A creature card does turn up, and Alice draws").toEqual([
    false,
    1,
  ]);
});
