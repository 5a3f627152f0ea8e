import { expect, scenario } from "judgecall";

export const about = "Silkweaver Elite";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const cub = alice.put("battlefield", "Longtusk Cub");
  const food = alice.put("battlefield", "Food", { token: true });
  const first = alice.put("hand", "Silkweaver Elite");
  const second = alice.put("hand", "Silkweaver Elite");

  alice.addCounters("energy", 2);
  alice.activate(cub);
  game.resolveAll();
  alice.cast(first);
  game.resolveAll();
  expect(alice.cards("library").length, "Paying energy doesn't enable revolt").toBe(20);

  alice.activate(food);
  game.resolveAll();
  alice.cast(second);
  game.resolveAll();
  expect(alice.cards("library").length, "A token sacrificed as a cost enables revolt").toBe(19);
});
