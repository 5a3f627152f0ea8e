import { expect, scenario } from "judgecall";

export const about = "Aetherize";

export const enteredAttacking = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const hero = alice.put("battlefield", "Hero of Bladehold");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const labyrinth = bob.put("battlefield", "Labyrinth of Skophos");
  const aetherize = bob.put("hand", "Aetherize");

  alice.attack(hero, bears);
  game.chooseFreely();
  game.resolveAll();
  bob.activate(labyrinth, { ability: 1, targets: [bears] });
  game.advanceTo("end of combat");
  expect(alice.cards("battlefield"), "The Hero has brought two attacking Soldiers").toHaveLength(5);
  bob.cast(aetherize);
  game.resolveAll();
  expect(hero.zone, "Even at the end of combat, the Hero is returned").toBe("hand");
  expect(
    alice.cards("battlefield"),
    "The Soldiers go too, leaving the Bears that left combat and the Giant that stayed home",
  ).toEqual([bears.name, giant.name]);
});

export const defenderGone = scenario(
  ({ game, alice, bob, carol }) => {
    game.supplyMana();
    const bears = alice.put("battlefield", "Grizzly Bears");
    const giant = alice.put("battlefield", "Hill Giant");
    const jace = bob.put("battlefield", "Jace Beleren");
    const aetherize = bob.put("hand", "Aetherize");

    alice.attack([bears, carol], [giant, jace]);
    carol.concede();
    jace.destroy();
    bob.cast(aetherize);
    game.resolveAll();
    expect([bears.zone, giant.zone], "Carol and Jace are gone, and Aetherize still returns both attackers").toEqual([
      "hand",
      "hand",
    ]);
  },
  { players: 3 },
);

export const afterCombat = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const early = bob.put("hand", "Aetherize");
  const late = bob.put("hand", "Aetherize");

  alice.attack(bears);
  game.advanceTo("postcombat main");
  bob.cast(early);
  game.resolveAll();
  expect(bears.zone, "In the second main phase, Aetherize misses the Bears").toBe("battlefield");

  game.advanceTo("precombat main", alice);
  alice.attack(bears);
  bob.cast(late);
  game.resolveAll();
  expect(bears.zone, "During their next attack, another returns them").toBe("hand");
});
