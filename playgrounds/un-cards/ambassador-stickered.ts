import { expect, scenario } from "judgecall";

export const about = ["Ambassador Blorpityblorpboop", "Big Winner"];

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.useStickers("Eternal Acrobat Toast");
  const winner = alice.put("battlefield", "Big Winner");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const ambassador = alice.put("hand", "Ambassador Blorpityblorpboop");
  const unsummon = bob.put("hand", "Unsummon");

  alice.cast(ambassador);
  game.resolveAll();
  alice.choose(true);
  alice.choose(bears);
  alice.choose("4/4");
  game.advanceTo("beginning of combat");
  game.resolve();
  alice.choose(true);
  expect(winner.has("trample"), "The Bears are stickered, so Big Winner has trample").toBe(true);

  bob.cast(unsummon, { targets: [bears] });
  game.resolve();
  expect([ambassador.power, ambassador.stickers], "The Ambassador is still 4/4, with no sticker on it").toEqual([
    4,
    [],
  ]);
  expect(winner.has("trample"), "Alice no longer controls a stickered permanent").toBe(false);
});
