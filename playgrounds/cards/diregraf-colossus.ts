import { expect, scenario } from "judgecall";

export const about = "Diregraf Colossus";

export const notItself = scenario(({ game, alice }) => {
  game.supplyMana();
  const colossus = alice.put("hand", "Diregraf Colossus");
  const corpse = alice.put("hand", "Walking Corpse");

  alice.cast(colossus);
  game.resolveAll();
  expect(alice.cards("battlefield"), "Casting the Colossus makes no Zombie").toEqual(["Diregraf Colossus"]);
  alice.cast(corpse);
  game.resolveAll();
  expect(alice.cards("battlefield"), "The next Zombie spell does").toContain("Zombie Token");
});

export const fromTheGraveyard = scenario(({ game, alice }) => {
  game.supplyMana();
  const colossus = alice.put("graveyard", "Diregraf Colossus");
  alice.put("graveyard", "Walking Corpse");
  const rise = alice.put("hand", "Rise of the Dark Realms");

  alice.cast(rise);
  game.resolve();
  expect(colossus.counters("+1/+1"), "It returns with Walking Corpse, and gets a counter for each of them").toBe(2);
});
