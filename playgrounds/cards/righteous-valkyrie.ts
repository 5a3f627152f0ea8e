import { expect, scenario } from "judgecall";

export const about = "Righteous Valkyrie";

export const bonusLost = scenario(({ alice, bob }) => {
  const valkyrie = alice.put("battlefield", "Righteous Valkyrie");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const lions = alice.put("battlefield", "Savannah Lions");
  const giant = bob.put("battlefield", "Hill Giant");
  alice.life = 27;

  giant.dealDamage(bears, 2);
  expect(bears.zone, "At 27 life, Alice's Bears survive 2 damage").toBe("battlefield");
  giant.dealDamage(alice, 1);
  expect(bears.zone, "They die when she drops to 26").toBe("graveyard");
  alice.life = 27;
  giant.dealDamage(lions, 2);
  expect(lions.zone, "Back at 27, her Lions survive 2 damage").toBe("battlefield");
  valkyrie.destroy();
  expect(lions.zone, "They die when the Valkyrie does").toBe("graveyard");
});

export const toughnessOnResolution = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Righteous Valkyrie");
  alice.life = 5;
  const first = alice.put("battlefield", "Serra Angel", { asEffect: true });

  alice.cast(alice.put("hand", "Giant Growth"), { targets: [first] });
  game.resolveAll();
  expect(alice.life, "The Angel is pumped to 7/7 in response, so Alice goes from 5 to 12").toBe(12);

  const second = alice.put("battlefield", "Serra Angel", { asEffect: true });
  alice.cast(alice.put("hand", "Giant Growth"), { targets: [second] });
  game.resolve();
  second.destroy();
  game.resolve();
  expect(alice.life, "A second Angel is pumped and then destroyed, and she still gains 7").toBe(19);
});
