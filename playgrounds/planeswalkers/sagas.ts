import { expect, scenario } from "judgecall";

export const about = "History of Benalia";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const benalia = alice.put("hand", "History of Benalia");

  alice.cast(benalia);
  game.resolveAll();
  expect(alice.cards("battlefield").length, "Chapter I makes a Knight at once").toBe(2);

  game.advanceTo("upkeep", alice);
  game.advanceTo("precombat main");
  game.resolveAll();
  expect(benalia.counters("lore"), "Chapter II comes in Alice's next main phase").toBe(2);

  game.advanceTo("upkeep", alice);
  game.advanceTo("precombat main");
  game.resolveAll();
  expect(benalia.zone, "After chapter III, the Saga is sacrificed").toBe("graveyard");
});
