import { expect, scenario } from "judgecall";

export const about = "Urza's Incubator";

export const twoIncubators = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Urza's Incubator");
  alice.choose("Wurm");
  alice.put("battlefield", "Urza's Incubator");
  alice.choose("Wurm");
  const wurm = alice.put("hand", "Craw Wurm");

  alice.cast(wurm);
  expect(wurm.manaSpent, "Craw Wurm costs two mana rather than six").toBe(2);
});

export const chosenAsItEnters = scenario(({ game, alice }) => {
  game.supplyMana();
  const fireweaver = alice.put("battlefield", "Reckless Fireweaver");
  alice.put("battlefield", "March of the Machines");
  const incubator = alice.put("hand", "Urza's Incubator");

  alice.cast(incubator);
  game.resolve();
  expect(
    [game.question?.player, incubator.zone, incubator.is("creature")],
    "Alice chooses before the Incubator arrives or March of the Machines animates it",
  ).toEqual([alice, "stack", false]);
  alice.choose("Wurm");
  expect(
    [incubator.is("creature"), game.stack[0]?.source],
    "Only then is it a creature, and does the Fireweaver trigger",
  ).toEqual([true, fireweaver]);
});
