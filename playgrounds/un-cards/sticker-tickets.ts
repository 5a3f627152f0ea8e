import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Ambassador Blorpityblorpboop";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.useStickers("Eternal Acrobat Toast", "Happy Dead Squirrel", "Night Brushwagg Ringmaster");
  bob.useStickers("Giant Mana Cake");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const ambassador = alice.put("hand", "Ambassador Blorpityblorpboop");

  alice.cast(ambassador);
  game.resolveAll();
  expect(alice.counters("ticket"), "Alice gets three tickets").toBe(3);
  alice.choose(true);
  alice.choose(bears);
  expectIllegal(() => alice.choose("10/10"), "123.3c", "The 10/10 sticker costs six, which she can't pay");
  expectIllegal(() => alice.choose("6/2"), "123.3", "The 6/2 sticker is on Bob's sheet, not hers");
  alice.choose("3/2");
  expect([bears.power, bears.toughness], "The Bears become 3/2").toEqual([3, 2]);
  expect(alice.counters("ticket"), "That sticker cost two tickets, and she keeps the third").toBe(1);
});
