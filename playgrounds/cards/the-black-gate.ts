import { expect, scenario } from "judgecall";

export const about = "The Black Gate";

export const lifeOnResolution = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const gate = alice.put("battlefield", "The Black Gate");
  alice.choose(true);
  bob.life = 16;
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const shock = alice.put("hand", "Shock");
  const bolt = alice.put("hand", "Lightning Bolt");

  alice.activate(gate, { ability: 1, targets: [bears] });
  alice.cast(shock, { targets: [alice] });
  game.resolveAll();
  alice.cast(bolt, { targets: [bob] });
  game.resolveAll();
  alice.attack(bears);
  expect([alice.life, bob.life], "Bob led only while the ability resolved, and is behind again").toEqual([15, 13]);
  expect(bob.canBlock([giant, bears]), "His Giant still can't block the Bears").toBe(false);
});

export const laterBlockers = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const gate = alice.put("battlefield", "The Black Gate");
  alice.choose(true);
  const bears = alice.put("battlefield", "Grizzly Bears");
  const viper = bob.put("hand", "Ambush Viper");

  alice.activate(gate, { ability: 1, targets: [bears] });
  game.resolveAll();
  alice.attack(bears);
  bob.cast(viper);
  game.resolveAll();
  expect(bob.canBlock([viper, bears]), "The Viper that Bob flashes in can't block the Bears").toBe(false);
});
