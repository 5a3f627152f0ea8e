import { expect, scenario } from "judgecall";

export const about = "Ambassador Blorpityblorpboop";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.useStickers("Geek Lotus Warrior", "Spooky Clown Mox");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const elves = alice.put("battlefield", "Llanowar Elves");
  const ambassador = alice.put("hand", "Ambassador Blorpityblorpboop");
  const first = alice.put("hand", "Stiltstrider");
  const second = alice.put("hand", "Stiltstrider");

  alice.cast(ambassador);
  game.resolveAll();
  alice.choose(true);
  alice.choose(bears);
  alice.choose("4/1");
  alice.cast(first);
  game.resolveAll();
  alice.choose(true);
  alice.choose(elves);
  alice.choose("1/5");
  alice.cast(second);
  game.resolveAll();
  alice.choose(true);
  alice.choose(elves);
  alice.choose("Geek Lotus Warrior: ability 1");

  game.advanceTo("beginning of combat");
  game.resolve();
  alice.choose(true);
  expect(ambassador.power, "Stickers of 4/1 and 1/5 give a base power of 5").toBe(5);
  expect(ambassador.toughness, "They give a base toughness of 6").toBe(6);
});
