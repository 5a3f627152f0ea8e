import { expect, scenario } from "judgecall";

export const about = "Nature's Lore";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const lore = alice.put("hand", "Nature's Lore");
  const island = alice.put("library", "Tropical Island");

  alice.cast(lore);
  game.resolveAll();
  alice.choose(island);
  expect([island.zone, island.is("Basic")], "Nature's Lore finds a Forest that isn't basic").toEqual([
    "battlefield",
    false,
  ]);
});
