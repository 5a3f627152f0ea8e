import { expect } from "../testing/kit.ts";
import { playing } from "../testing/playing.ts";

playing("Fireball", "divides among the targets, rounding down", ({ alice, bob, inHand, settle }) => {
  const elf = bob.creature("3/3");
  alice.cast(inHand(), { x: 5, targets: [elf, bob] });
  settle();
  expect([elf.damage, bob.life]).toEqual([2, 18]);
});

playing("Dwarven Catapult", "divides among the opponent's creatures", ({ alice, bob, inHand, settle }) => {
  const elf = bob.creature();
  bob.creature();
  bob.creature();
  alice.cast(inHand(), { x: 5, targets: [bob] });
  settle();
  expect(elf.damage).toEqual(1);
});

playing("Jaws of Stone", "fixes its damage as it is cast", ({ alice, bob, inHand, settle }) => {
  const land = alice.put("battlefield", "Mountain");
  alice.put("battlefield", "Mountain");
  alice.cast(inHand(), { targets: [bob] });
  land.destroy();
  settle();
  expect(bob.life).toEqual(18);
});

playing("Monstrous Onslaught", "divides your greatest power", ({ alice, bob, inHand, settle }) => {
  alice.creature("4/4");
  alice.creature();
  const wall = bob.creature("0/9");
  alice.cast(inHand(), { targets: [wall] });
  settle();
  expect(wall.damage).toEqual(4);
});

playing("Volcanic Wind", "divides the number of creatures", ({ alice, bob, inHand, settle }) => {
  alice.creature();
  const wall = bob.creature("0/9");
  alice.cast(inHand(), { targets: [wall] });
  settle();
  expect(wall.damage).toEqual(2);
});

playing("Grim Contest", "has each deal its toughness", ({ alice, bob, inHand, settle }) => {
  const wall = alice.creature("0/5"),
    elf = bob.creature("4/3");
  alice.cast(inHand(), { targets: [wall, elf] });
  settle();
  expect([wall.damage, elf.zone]).toEqual([3, "graveyard"]);
});

playing("Moonlight Hunt", "has only Wolves and Werewolves bite", ({ alice, bob, inHand, settle }) => {
  alice.creature("2/2 Wolf");
  alice.creature("3/3 Werewolf");
  alice.creature();
  const wall = bob.creature("0/9");
  alice.cast(inHand(), { targets: [wall] });
  settle();
  expect(wall.damage).toEqual(5);
});

playing("Hellfire", "deals 3 more than the number that died", ({ alice, bob, inHand, settle }) => {
  bob.creature();
  bob.creature("2/2", "Indestructible");
  bob.put("battlefield", "Walking Corpse");
  alice.cast(inHand());
  settle();
  expect(alice.life).toEqual(16);
});

playing("Unforge", "burns the creature that was equipped", ({ alice, bob, inHand, settle }) => {
  const elf = bob.creature("3/3");
  alice.cast(inHand(), { targets: [bob.put("battlefield", "Bonesplitter", { attachedTo: elf })] });
  settle();
  expect(elf.damage).toEqual(2);
});

playing("Cut Propulsion", "doubles for a flier", ({ alice, bob, inHand, settle }) => {
  const bird = bob.creature("2/9", "Flying");
  alice.cast(inHand(), { targets: [bird] });
  settle();
  expect(bird.damage).toEqual(4);
});

playing("Burn from Within", "exiles an indestructible creature", ({ alice, bob, inHand, settle }) => {
  const elf = bob.creature("2/2", "Indestructible");
  alice.cast(inHand(), { x: 2, targets: [elf] });
  settle();
  expect(elf.zone).toEqual("exile");
});

playing("Chocobo Kick", "deals the creature's power unkicked", ({ alice, bob, inHand, settle }) => {
  alice.put("battlefield", "Forest");
  const wall = bob.creature("0/9");
  alice.cast(inHand(), { targets: [alice.creature(), wall], kicked: true });
  settle();
  expect(wall.damage).toEqual(4);
});

playing("Fervent Paincaster", "is exerted to hit a creature", ({ alice, bob, inPlay, settle }) => {
  const elf = bob.creature();
  alice.activate(inPlay(), { ability: 1, targets: [elf] });
  settle();
  expect(elf.damage).toEqual(1);
});

playing("Dragonspark Reactor", "hits a player and a creature for its counters", ({ alice, bob, inPlay, settle }) => {
  const wall = bob.creature("0/9");
  alice.activate(inPlay({ counters: { charge: 3 } }), { targets: [bob, wall] });
  settle();
  expect([bob.life, wall.damage]).toEqual([17, 3]);
});

playing("Geistflame Reservoir", "deals the counters removed", ({ alice, bob, inPlay, settle }) => {
  alice.activate(inPlay({ counters: { charge: 3 } }), { ability: 0, x: 2, targets: [bob] });
  settle();
  expect(bob.life).toEqual(18);
});

playing("Lava Storm", "hits attackers or blockers", ({ alice, inHand, settle }) => {
  const elf = alice.creature("3/3");
  alice.attack(elf);
  alice.cast(inHand());
  settle(0);
  expect(elf.damage).toEqual(2);
});

playing("Steadfast Armasaur", "deals its toughness to a blocker", ({ alice, bob, inPlay, settle }) => {
  const beast = inPlay(),
    wall = bob.creature("0/9");
  alice.attack(beast);
  bob.block([wall, beast]);
  alice.activate(beast, { targets: [wall] });
  settle();
  expect(wall.damage).toEqual(3);
});

playing("Kaervek's Hex", "hits a green creature twice as hard", ({ alice, bob, inHand, settle }) => {
  const bears = bob.put("battlefield", "Grizzly Bears"),
    giant = bob.put("battlefield", "Hill Giant"),
    corpse = bob.put("battlefield", "Walking Corpse");
  alice.cast(inHand());
  settle();
  expect([bears.zone, giant.damage, corpse.damage]).toEqual(["graveyard", 1, 0]);
});

playing("Tropical Storm", "deals 1 more to a blue flier", ({ alice, bob, inHand, settle }) => {
  const air = bob.put("battlefield", "Air Elemental");
  alice.cast(inHand(), { x: 2 });
  settle();
  expect(air.damage).toEqual(3);
});

playing("Firespout", "hits only the kind whose color was spent", ({ alice, bob, inHand, settle }) => {
  const elf = bob.creature(),
    bird = bob.creature("2/2", "Flying");
  alice.addMana("{R}{R}{R}");
  alice.cast(inHand());
  settle();
  expect([elf.zone, bird.zone]).toEqual(["graveyard", "battlefield"]);
});

playing("Aura Barbs", "has enchantments hurt their controllers and hosts", ({ alice, bob, inHand, settle }) => {
  const wall = alice.creature("0/9");
  bob.aura(wall, "Enchanted creature can't block.");
  alice.cast(inHand());
  settle();
  expect([bob.life, wall.damage]).toEqual([18, 2]);
});

playing("Thunderwave", "spares the chosen creature on a middle roll", ({ game, alice, bob, inHand, settle }) => {
  const mine = alice.creature(),
    theirs = bob.creature();
  game.fixRolls(12);
  alice.cast(inHand());
  settle([mine]);
  expect([mine.zone, theirs.zone]).toEqual(["battlefield", "graveyard"]);
});

playing("Concussive Bolt", "stops blocks with metalcraft", ({ alice, bob, inHand, settle }) => {
  for (let rings = 0; rings < 3; rings++) alice.permanent("Artifact");
  alice.cast(inHand(), { targets: [bob] });
  settle();
  const elf = alice.creature(),
    late = bob.creature();
  alice.attack(elf);
  expect([bob.life, bob.canBlock([late, elf])]).toEqual([16, false]);
});

playing("Aurelia's Fury", "keeps a damaged player from noncreature spells", ({ alice, bob, inHand, settle }) => {
  alice.cast(inHand(), { x: 1, targets: [bob] });
  settle();
  expect([bob.life, bob.canCast(bob.put("hand", "Shock"), { targets: [alice] })]).toEqual([19, false]);
});

playing("Play with Fire", "doesn't scry for hitting a creature", ({ game, alice, bob, inHand, settle }) => {
  const elf = bob.creature();
  alice.cast(inHand(), { targets: [elf] });
  settle();
  expect(elf.zone).toEqual("graveyard");
  alice.cast(inHand(), { targets: [bob] });
  game.resolve();
  expect(game.question?.player).toEqual(alice);
  settle([]);
});
