import { expect, scenario } from "judgecall";

export const about = "Person of Interest";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const first = alice.put("hand", "Person of Interest");
  const second = alice.put("hand", "Person of Interest");
  const shape = alice.put("hand", "Cytoshape");
  const shift = alice.put("hand", "Cloudshift");

  alice.cast(first);
  game.resolveAll();
  alice.cast(second);
  game.resolveAll();
  expect([first.has("menace"), second.has("menace")], "Two creatures are suspected at once").toEqual([true, true]);

  alice.cast(shape, { targets: [bears] });
  game.resolve();
  alice.choose(first);
  expect([bears.name, bears.has("menace")], "A copy of one isn't suspected").toEqual(["Person of Interest", false]);

  alice.cast(shift, { targets: [first] });
  game.resolve();
  expect(first.has("menace"), "Blinked, it isn't suspected until its trigger resolves again").toBe(false);
});
