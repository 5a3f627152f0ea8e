import { expect, scenario } from "judgecall";

export const about = "Ambassador Blorpityblorpboop";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.useStickers("Eternal Acrobat Toast", "Spooky Clown Mox");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const ambassador = alice.put("hand", "Ambassador Blorpityblorpboop");
  const strider = alice.put("hand", "Stiltstrider");

  alice.cast(ambassador);
  game.resolveAll();
  alice.choose(true);
  alice.choose(bears);
  alice.choose("4/4");
  game.advanceTo("beginning of combat");
  game.resolve();
  alice.choose(true);

  game.advanceTo("postcombat main");
  alice.cast(strider);
  game.resolveAll();
  alice.choose(true);
  alice.choose(ambassador);
  alice.choose("1/5");
  expect([ambassador.power, ambassador.toughness], "A new sticker on the Ambassador overrides the 4/4").toEqual([1, 5]);

  game.advanceTo("beginning of combat");
  game.resolve();
  alice.choose(true);
  expect([ambassador.power, ambassador.toughness], "The next trigger overrides the sticker in turn").toEqual([5, 9]);
});
