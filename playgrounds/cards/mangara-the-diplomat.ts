import { expect, scenario } from "judgecall";

export const about = "Mangara, the Diplomat";

export const attackerDies = scenario(({ game, alice, bob }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  bob.put("battlefield", "Mangara, the Diplomat");

  alice.attack(bears, giant);
  bears.destroy();
  game.resolveAll();
  expect(bob.cards("hand"), "One of the two attackers dies in response, and Bob still draws").toHaveLength(1);
});

export const removedFromCombat = scenario(({ game, alice, bob }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const reconnaissance = alice.put("battlefield", "Reconnaissance");
  bob.put("battlefield", "Mangara, the Diplomat");

  alice.attack(bears, giant);
  expect(game.stack, "Mangara triggers").toHaveLength(1);
  alice.activate(reconnaissance, { targets: [bears] });
  game.resolveAll();
  expect(bob.cards("hand"), "Alice pulls the Bears out of combat, so Bob draws nothing").toHaveLength(0);
});

export const splitAttack = scenario(({ game, alice, bob }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  bob.put("battlefield", "Mangara, the Diplomat");
  const jace = bob.put("battlefield", "Jace Beleren");

  alice.attack([bears, bob], [giant, jace]);
  game.resolveAll();
  expect(bob.cards("hand"), "The Bears attack Bob and the Giant attacks Jace, so Bob draws").toHaveLength(1);
});

export const justOneCard = scenario(({ game, alice, bob }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Mangara, the Diplomat");

  alice.attack(bears, bears.duplicate(), bears.duplicate(), bears.duplicate());
  game.resolveAll();
  expect(bob.cards("hand"), "Four attackers draw Bob just one card").toHaveLength(1);
});
