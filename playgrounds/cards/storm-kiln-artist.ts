import { expect, scenario } from "judgecall";

export const about = "Storm-Kiln Artist";

export const copyOfACard = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Storm-Kiln Artist");
  const scepter = alice.put("hand", "Isochron Scepter");
  const fog = alice.put("hand", "Fog");
  alice.cast(scepter);
  game.resolveAll();
  game.chooseFreely(true, fog);

  alice.activate(scepter);
  game.resolveAll();
  alice.choose(true);
  alice.choose(false);
  expect(alice.cards("battlefield"), "Copying the exiled Fog without casting it makes no Treasure").toHaveLength(2);

  scepter.untap();
  alice.activate(scepter);
  game.resolveAll();
  alice.choose(true);
  alice.choose(true);
  expect(alice.cards("battlefield").slice(2), "Copying it and casting the copy makes one Treasure").toEqual([
    "Treasure Token",
  ]);
});
