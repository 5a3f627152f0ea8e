import { expect, scenario } from "judgecall";

export const about = "Dismember";

export const alwaysThree = scenario(({ game, alice, bob }) => {
  const dismember = alice.put("hand", "Dismember");
  const angel = bob.put("battlefield", "Serra Angel");
  alice.addMana("{C}");

  alice.cast(dismember, { targets: [angel], life: 2 });
  expect([alice.life, dismember.manaValue], "Alice pays one mana and 4 life, and the mana value is still 3").toEqual([
    16, 3,
  ]);
  game.resolveAll();
  expect(angel.zone, "The Angel dies").toBe("graveyard");
});
