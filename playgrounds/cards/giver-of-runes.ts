import { expect, scenario } from "judgecall";

export const about = "Giver of Runes";

export const onlyTarget = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const giver = alice.put("battlefield", "Giver of Runes");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const helix = bob.put("hand", "Lightning Helix");

  bob.cast(helix, { targets: [bears] });
  alice.activate(giver, { targets: [bears] });
  game.resolve();
  game.chooseFreely("R", 1);
  game.resolveAll();
  expect([bears.zone, bob.life], "Lightning Helix doesn't resolve, so Bob gains no life either").toEqual([
    "battlefield",
    20,
  ]);
});

export const anotherTarget = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const giver = alice.put("battlefield", "Giver of Runes");
  const lions = alice.put("battlefield", "Savannah Lions");
  const electrolyze = bob.put("hand", "Electrolyze");

  bob.cast(electrolyze, { targets: [lions, alice] });
  alice.activate(giver, { targets: [lions] });
  game.resolve();
  game.chooseFreely("R", 1);
  game.resolveAll();
  expect(
    [lions.zone, alice.life, bob.cards("hand").length],
    "Electrolyze misses the Lions, but hits Alice and draws Bob a card",
  ).toEqual(["battlefield", 19, 1]);
});

export const fromAColor = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const giver = alice.put("battlefield", "Giver of Runes");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const aura = alice.put("battlefield", "Firebreathing", { attachedTo: bears });
  const cleave = alice.put("battlefield", "Embercleave", { attachedTo: bears });
  const pyromancer = bob.put("battlefield", "Prodigal Pyromancer");
  const shock = bob.put("hand", "Shock");
  const jokulhaups = alice.put("hand", "Jokulhaups");

  alice.activate(giver, { targets: [bears] });
  game.resolve();
  game.chooseFreely("R", 1);
  expect([aura.zone, cleave.attachedTo], "The red Aura and Equipment fall off").toEqual(["graveyard", undefined]);
  expect(
    [bob.canCast(shock, { targets: [bears] }), bob.canActivate(pyromancer, { targets: [bears] })],
    "Red spells and abilities can't target the Bears",
  ).toEqual([false, false]);
  pyromancer.dealDamage(bears, 2);
  expect(bears.damage, "Red damage is prevented").toBe(0);
  alice.attack(bears);
  expect(bob.canBlock([pyromancer, bears]), "A red creature can't block them").toBe(false);
  game.advanceTo("postcombat main");
  alice.cast(jokulhaups);
  game.resolveAll();
  expect(bears.zone, "A red spell that destroys everything still kills them").toBe("graveyard");
});

export const fromColorless = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const giver = alice.put("battlefield", "Giver of Runes");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const aura = alice.put("battlefield", "Eldrazi Conscription", { attachedTo: bears });
  const splitter = alice.put("battlefield", "Bonesplitter", { attachedTo: bears });
  const triskelion = bob.put("battlefield", "Triskelion");
  const contortion = bob.put("hand", "Spatial Contortion");

  alice.activate(giver, { targets: [bears] });
  game.resolve();
  game.chooseFreely("colorless", 0);
  expect([aura.zone, splitter.attachedTo], "The colorless Aura and Equipment fall off").toEqual([
    "graveyard",
    undefined,
  ]);
  expect(
    [bob.canCast(contortion, { targets: [bears] }), bob.canActivate(triskelion, { targets: [bears] })],
    "Colorless spells and abilities can't target the Bears",
  ).toEqual([false, false]);
  triskelion.dealDamage(bears, 2);
  expect(bears.damage, "Colorless damage is prevented").toBe(0);
  alice.attack(bears);
  expect(bob.canBlock([triskelion, bears]), "A colorless creature can't block them").toBe(false);
});
