import { expect, scenario } from "judgecall";

export const about = ["Ambassador Blorpityblorpboop", "Big Winner"];

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.useStickers("Eternal Acrobat Toast");
  const winner = alice.put("battlefield", "Big Winner");
  const ambassador = alice.put("hand", "Ambassador Blorpityblorpboop");

  alice.cast(ambassador);
  game.resolveAll();
  alice.choose(true);
  alice.choose(ambassador);
  alice.choose("art");
  expect(winner.has("trample"), "With an art sticker on it, the Ambassador is stickered").toBe(true);
  expect([ambassador.power, alice.counters("ticket")], "Its size is unchanged, and no tickets were spent").toEqual([
    3, 3,
  ]);
});
