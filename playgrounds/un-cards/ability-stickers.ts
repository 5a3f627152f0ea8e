import { expect, scenario } from "judgecall";

export const about = ["Stiltstrider", "Clone"];

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.useStickers("Trendy Circus Pirate");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const first = alice.put("hand", "Stiltstrider");
  const second = alice.put("hand", "Stiltstrider");
  const clone = alice.put("hand", "Clone");

  alice.cast(first);
  game.resolveAll();
  alice.choose(true);
  alice.choose(bears);
  alice.choose("deathtouch");
  alice.cast(second);
  game.resolveAll();
  alice.choose(true);
  alice.choose(bears);
  alice.choose("5/1");
  expect([bears.power, bears.has("deathtouch")], "The Bears are a 5/1 with deathtouch").toEqual([5, true]);

  alice.cast(clone);
  game.resolve();
  alice.choose(true);
  alice.choose(bears);
  expect([clone.power, clone.has("deathtouch")], "The Clone is a plain 2/2").toEqual([2, false]);
});
