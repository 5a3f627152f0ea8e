import { expect } from "../testing/kit.ts";
import { playing } from "../testing/playing.ts";

playing("Eye for an Eye", "deals the damage back as well", ({ alice, bob, inHand, settle }) => {
  const elf = bob.creature();
  alice.cast(inHand());
  settle(elf);
  elf.dealDamage(alice, 3);
  expect([alice.life, bob.life]).toEqual([17, 17]);
});

playing("Kill-Suit Cultist", "destroys the creature in place of damage", ({ alice, bob, inPlay, settle }) => {
  const wall = bob.creature("0/9");
  alice.activate(inPlay(), { targets: [wall] });
  settle();
  alice.creature().dealDamage(wall, 1);
  expect(wall.zone).toEqual("graveyard");
});

playing("Aegis of Honor", "turns a spell on its controller", ({ alice, bob, inPlay, settle }) => {
  alice.activate(inPlay());
  settle();
  bob.castAndResolve("Shock", { targets: [alice] });
  expect([alice.life, bob.life]).toEqual([20, 18]);
});

playing("Shield Dancer", "has the attacker hit itself", ({ game, alice, bob, inPlay, settle }) => {
  game.startAt("declare attackers", bob);
  const dancer = inPlay(),
    elf = bob.creature("4/4");
  bob.attack(elf);
  alice.block([dancer, elf]);
  alice.activate(dancer, { targets: [elf] });
  settle();
  game.advanceTo("end of combat");
  expect([dancer.damage, elf.zone]).toEqual([0, "graveyard"]);
});

playing("Circle of Protection: Shadow", "stops a creature with shadow", ({ alice, bob, inPlay, settle }) => {
  const shade = bob.creature("2/2", "Shadow");
  alice.activate(inPlay());
  settle();
  shade.dealDamage(alice, 2);
  shade.dealDamage(alice, 2);
  expect(alice.life).toEqual(18);
});

playing("Forcefield", "lets 1 damage through", ({ game, alice, bob, inPlay, settle }) => {
  game.startAt("declare attackers", bob);
  const field = inPlay();
  bob.attack(bob.creature("5/5"));
  game.advanceTo("declare blockers");
  alice.activate(field);
  settle();
  game.advanceTo("end of combat");
  expect(alice.life).toEqual(19);
});

playing("Bone Mask", "exiles a card for each damage prevented", ({ alice, bob, inPlay, settle }) => {
  const elf = bob.creature();
  alice.activate(inPlay());
  settle(elf);
  elf.dealDamage(alice, 3);
  expect([alice.life, alice.library.length]).toEqual([20, 17]);
});

playing("Shadowbane", "gains life from a black source", ({ alice, bob, inHand, settle }) => {
  const corpse = bob.put("battlefield", "Walking Corpse");
  alice.cast(inHand());
  settle(corpse);
  corpse.dealDamage(alice, 2);
  expect(alice.life).toEqual(22);
});

playing("Comeuppance", "deals a creature's damage back to it", ({ alice, bob, inHand, settle }) => {
  const wall = bob.creature("2/9");
  alice.cast(inHand());
  settle();
  wall.dealDamage(alice, 2);
  bob.castAndResolve("Shock", { targets: [alice] });
  expect([alice.life, wall.damage, bob.life]).toEqual([20, 2, 18]);
});

playing("New Way Forward", "deals the damage back and draws that many", ({ alice, bob, inHand, settle }) => {
  const elf = bob.creature();
  alice.cast(inHand());
  settle(elf);
  elf.dealDamage(alice, 3);
  settle();
  expect([alice.life, bob.life, alice.cards("hand").length]).toEqual([20, 17, 3]);
});

playing("Ajani's Aid", "stops one creature's combat damage", ({ game, alice, bob, inPlay, settle }) => {
  game.startAt("declare attackers", bob);
  const aid = inPlay();
  bob.attack(bob.creature());
  alice.activate(aid);
  settle();
  game.advanceTo("end of combat");
  expect(alice.life).toEqual(20);
});

playing("Elvish Healer", "prevents 2 to a green creature", ({ alice, bob, inPlay, settle }) => {
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.activate(inPlay(), { targets: [bears] });
  settle();
  bob.creature().dealDamage(bears, 3);
  expect(bears.damage).toEqual(1);
});

playing("Inspire Awe", "lets an enchantment creature through", ({ game, alice, bob, inHand, settle }) => {
  alice.setLibrary([]);
  alice.cast(inHand());
  settle();
  alice.attack(alice.creature(), alice.creature("3/3", "", { type: "Enchantment Creature — Elf" }));
  game.advanceTo("end of combat");
  expect(bob.life).toEqual(17);
});

playing(
  "Undergrowth",
  "lets red creatures through if the extra cost was paid",
  ({ game, alice, bob, inHand, settle }) => {
    alice.cast(inHand(), { paying: { additional: 1 } });
    settle();
    alice.attack(alice.creature(), alice.put("battlefield", "Hill Giant"));
    game.advanceTo("end of combat");
    expect(bob.life).toEqual(17);
  },
);

playing("Fighting Chance", "stops a blocker for a won flip", ({ game, alice, bob, inHand, settle }) => {
  const mine = alice.creature("1/5"),
    elf = bob.creature();
  alice.attack(mine);
  bob.block([elf, mine]);
  game.fixFlips("win");
  alice.cast(inHand());
  settle();
  game.advanceTo("end of combat");
  expect(mine.damage).toEqual(0);
});

playing("Blood of the Martyr", "lets you take a creature's damage", ({ alice, bob, inHand, settle }) => {
  const elf = alice.creature();
  alice.cast(inHand());
  settle();
  bob.castFromHand("Shock", { targets: [elf] });
  settle(true);
  expect([elf.damage, alice.life]).toEqual([0, 18]);
});

playing("Equal Treatment", "makes all damage 2", ({ alice, bob, inHand, settle }) => {
  alice.cast(inHand());
  settle();
  bob.creature().dealDamage(alice, 7);
  expect(alice.life).toEqual(18);
});

playing("Overblaze", "doubles a permanent's damage", ({ alice, bob, inHand, settle }) => {
  const elf = alice.creature();
  alice.cast(inHand(), { targets: [elf] });
  settle();
  elf.dealDamage(bob, 2);
  expect(bob.life).toEqual(16);
});

playing("Desperate Gambit", "doubles the next damage for a won flip", ({ game, alice, bob, inHand, settle }) => {
  const elf = alice.creature();
  game.fixFlips("win");
  alice.cast(inHand());
  settle(elf);
  elf.dealDamage(bob, 2);
  elf.dealDamage(bob, 2);
  expect(bob.life).toEqual(14);
});

playing("Captain's Maneuver", "moves X damage to the other target", ({ alice, bob, inHand, settle }) => {
  alice.cast(inHand(), { x: 2, targets: [alice, bob] });
  settle();
  bob.creature().dealDamage(alice, 3);
  expect([alice.life, bob.life]).toEqual([19, 18]);
});
