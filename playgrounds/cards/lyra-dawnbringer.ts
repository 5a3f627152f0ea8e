import { expect, scenario } from "judgecall";

export const about = "Lyra Dawnbringer";

export const damageStaysMarked = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const lyra = alice.put("battlefield", "Lyra Dawnbringer");
  const angel = alice.put("battlefield", "Serra Angel");

  bob.cast(bob.put("hand", "Flame Javelin"), { targets: [angel] });
  game.chooseFreely();
  game.resolve();
  expect([angel.zone, angel.damage], "As a 5/5, the Angel survives 4 damage").toEqual(["battlefield", 4]);
  lyra.destroy();
  expect(angel.zone, "Without Lyra, the same damage kills it").toBe("graveyard");
});
