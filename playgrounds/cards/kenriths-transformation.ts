import { expect, scenario } from "judgecall";

export const about = "Kenrith's Transformation";

export const damageBecomesLethal = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const angel = bob.put("battlefield", "Serra Angel");

  alice.cast(alice.put("hand", "Lightning Bolt"), { targets: [angel] });
  game.resolveAll();
  expect(angel.zone, "The 4/4 Angel survives the Bolt").toBe("battlefield");
  alice.cast(alice.put("hand", "Kenrith's Transformation"), { targets: [angel] });
  game.resolveAll();
  expect(angel.zone, "As a 3/3 Elk, it dies of that damage").toBe("graveyard");
});

export const targetGone = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const aura = alice.put("hand", "Kenrith's Transformation");
  const angel = bob.put("battlefield", "Serra Angel");

  alice.cast(aura, { targets: [angel] });
  bob.cast(bob.put("hand", "Unsummon"), { targets: [angel] });
  game.resolveAll();
  expect(
    [aura.zone, alice.cards("hand")],
    "The Aura goes to the graveyard without entering, and Alice draws nothing",
  ).toEqual(["graveyard", []]);
});
