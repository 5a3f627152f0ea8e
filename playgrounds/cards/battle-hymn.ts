import { expect, scenario } from "judgecall";

export const about = "Battle Hymn";

export const countedOnResolution = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.put("battlefield", "Hill Giant");

  alice.cast(alice.put("hand", "Battle Hymn"));
  bob.cast(bob.put("hand", "Shock"), { targets: [bears] });
  game.resolveAll();
  expect(alice.manaPool, "Bob kills one of her two creatures in response, so Alice gets one mana").toBe("{R}");
});
