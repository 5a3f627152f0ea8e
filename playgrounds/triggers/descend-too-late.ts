import { expect, scenario } from "judgecall";

export const about = "Enterprising Scallywag";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Enterprising Scallywag");
  const token = alice.put("battlefield", "Grizzly Bears", { token: true });
  const elves = alice.put("battlefield", "Llanowar Elves");
  const first = alice.put("hand", "Shock");
  const second = alice.put("hand", "Shock");
  const third = alice.put("hand", "Shock");
  const thopter = alice.put("hand", "Ornithopter");

  alice.cast(first, { targets: [token] });
  game.resolveAll();
  game.advanceTo("end");
  expect(game.stack.length, "A dead token and a used Shock aren't descending").toBe(0);

  alice.cast(second, { targets: [elves] });
  game.resolveAll();
  expect(alice.cards("battlefield"), "A creature card dying during the end step makes no Treasure").toEqual([
    "Enterprising Scallywag",
  ]);

  game.advanceTo("precombat main", alice);
  alice.cast(thopter);
  game.resolveAll();
  alice.cast(third, { targets: [thopter] });
  game.resolveAll();
  game.advanceTo("end");
  expect(game.stack.length, "A creature card that dies earlier in the turn triggers the Scallywag").toBe(1);

  game.advanceTo("precombat main", alice);
  alice.cast(alice.put("hand", "Mind Rot"), { targets: [alice] });
  game.advanceTo("end");
  expect(game.stack.length, "Discarding land cards is descending too").toBe(1);
});
