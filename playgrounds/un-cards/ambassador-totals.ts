import { expect, scenario } from "judgecall";

export const about = "Ambassador Blorpityblorpboop";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.useStickers("Eternal Acrobat Toast");
  const bears = alice.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 3 } });
  alice.put("battlefield", "Hill Giant");
  const ambassador = alice.put("hand", "Ambassador Blorpityblorpboop");

  alice.cast(ambassador);
  game.resolveAll();
  alice.choose(true);
  alice.choose(bears);
  alice.choose("4/4");
  expect([bears.power, bears.toughness], "With a 4/4 sticker and three counters, the Bears are 7/7").toEqual([7, 7]);

  game.advanceTo("beginning of combat");
  game.resolve();
  alice.choose(true);
  expect([ambassador.power, ambassador.toughness], "The Ambassador becomes 4/4").toEqual([4, 4]);
});
