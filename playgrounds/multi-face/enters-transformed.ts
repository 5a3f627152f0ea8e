import { expect, scenario } from "judgecall";

export const about = "Azusa's Many Journeys";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const saga = alice.put("battlefield", "Azusa's Many Journeys", { counters: { lore: 2 } });
  const angler = alice.put("graveyard", "Baithook Angler");
  const copy = alice.put("hand", "Copy Enchantment");

  alice.cast(angler, { using: "disturb" });
  game.resolveAll();
  expect([angler.zone, angler.name], "Cast transformed, the Angler enters back face up").toEqual([
    "battlefield",
    "Hook-Haunt Drifter",
  ]);

  alice.cast(copy);
  game.resolveAll();
  alice.choose(true);
  game.advanceTo("precombat main", alice);
  alice.choose([saga, copy]);
  game.resolveAll();
  expect([saga.zone, saga.name], "The Saga returns transformed").toEqual(["battlefield", "Likeness of the Seeker"]);

  game.advanceTo("precombat main", alice);
  game.resolveAll();
  expect(copy.zone, "The single-faced copy is exiled by chapter III and stays there").toBe("exile");
});
