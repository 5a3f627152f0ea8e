import { expect, size, test } from "../testing/kit.ts";

test("703.1, 703.1a, 703.3, 703.4d: the draw comes first and without the stack, and a trigger of that step waits", ({
  game,
  alice,
}) => {
  game.startAt("upkeep");
  alice.permanent("Artifact", "At the beginning of your draw step, you gain 1 life.");
  game.advanceTo("draw");
  expect([alice.cards("hand").length, game.stack.length, alice.life]).toEqual([1, 1, 20]);
});

test("703.2: no player's spell or ability causes the discard to hand size", ({ game, alice, bob }) => {
  alice.permanent(
    "Artifact",
    "Whenever a spell or ability an opponent controls causes you to discard a card, you gain 5 life.",
  );
  bob.permanent("Artifact", "Each opponent's maximum hand size is reduced by seven.");
  const card = alice.put("hand", "Wastes");
  game.advanceTo("upkeep");
  expect([card.zone, alice.life]).toEqual(["graveyard", 20]);
});

test("703.4a, 703.4c: only the active player's permanents phase and untap, and one that phases in untaps", ({
  game,
  alice,
  bob,
}) => {
  const [phaser, hers] = [
    bob.creature("1/1", "Phasing", { tapped: true }),
    alice.creature("1/1", "", { tapped: true }),
  ];
  game.advanceTo("upkeep", bob);
  expect([phaser.phasedOut, phaser.tapped, hers.tapped]).toEqual([true, true, true]);
  game.advanceTo("upkeep", bob);
  expect([phaser.phasedOut, phaser.tapped, hers.tapped]).toEqual([false, false, false]);
});

test("703.4i, 703.4j, 703.4k, 703.4m: attacks, blocks and assignments are made in order, and damage is dealt at once", ({
  game,
  alice,
  bob,
}) => {
  const [attacker, first, second] = [alice.creature("3/3"), bob.creature("2/2"), bob.creature("1/2")];
  alice.attack(attacker);
  expect(game.step).toBe("declare attackers");
  bob.block([first, attacker], [second, attacker]);
  expect(game.step).toBe("declare blockers");
  game.advanceTo("combat damage");
  alice.choose([
    [first, 2],
    [second, 1],
  ]);
  expect([attacker.zone, first.zone, second.damage]).toEqual(["graveyard", "graveyard", 1]);
});

test("703.4n, 703.4p: the hand is cut to seven, and then damage and this turn's effects end together", ({
  game,
  alice,
}) => {
  const elf = alice.creature();
  alice.effect("Target creature gets +0/+3 until end of turn.", elf);
  elf.damage = 4;
  alice.draw(8);
  game.advanceTo("upkeep");
  expect([alice.cards("hand").length, elf.zone, elf.damage, size(elf)]).toEqual([7, "battlefield", 0, "2/2"]);
});

test("703.4q: mana is lost as a phase ends", ({ game, alice }) => {
  alice.addMana("{G}");
  game.advanceTo("beginning of combat");
  expect(alice.manaPool).toBe("");
});

test("732.1, 732.1a, 732.2c: it is neither day nor night until an effect says, and only a later change is a swap", ({
  game,
  alice,
}) => {
  alice.permanent("Artifact", "Whenever day becomes night or night becomes day, you gain 1 life.");
  game.advanceTo("upkeep");
  expect(game.dayNight).toBeUndefined();
  alice.effect("It becomes day.");
  alice.effect("It becomes night.");
  expect([game.dayNight, alice.life]).toEqual(["night", 21]);
});

test("732.2, 732.2a, 732.2b, 703.4b: only the last active player's spells decide whether day or night comes", ({
  game,
  alice,
  bob,
}) => {
  game.dayNight = "day";
  const turn = (...casters) => {
    for (const caster of casters) caster.effect("You gain 1 life.");
    game.advanceTo("upkeep");
    return game.dayNight;
  };
  expect([turn(alice), turn(alice), turn(alice, bob), turn(bob, bob)]).toEqual(["day", "night", "night", "day"]);
});
