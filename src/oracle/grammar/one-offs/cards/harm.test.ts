import { expect } from "../../../../core/testing/kit.ts";
import { playing } from "../../../../core/testing/playing.ts";

playing(
  "Screaming Nemesis",
  "a player that it damages can't gain life, even once it has died",
  ({ bob, inPlay, settle }) => {
    const card = inPlay();
    bob.castFromHand("Lightning Bolt", { targets: [card] });
    settle(bob);
    bob.effect("You gain 5 life.");
    expect([card.zone, bob.life]).toEqual(["graveyard", 17]);
  },
);

playing(
  "Aegar, the Freezing Flame",
  "excess damage from a spell draws a card, and exact damage doesn't",
  ({ alice, bob, inPlay }) => {
    inPlay();
    const [small, big] = [bob.creature("2/2"), bob.creature("3/3")];
    alice.castAndResolve("Lightning Bolt", { targets: [small] });
    alice.castAndResolve("Lightning Bolt", { targets: [big] });
    expect(alice.cards("hand").length).toEqual(1);
  },
);

playing("Cryoshatter", "the creature is destroyed when it is tapped or damaged", ({ alice, bob, inPlay, settle }) => {
  const [first, second] = [bob.creature("5/5"), bob.creature("5/5")];
  inPlay({ attachedTo: first });
  inPlay({ attachedTo: second });
  first.tap();
  settle();
  alice.castAndResolve("Lightning Bolt", { targets: [second] });
  expect([first.zone, second.zone]).toEqual(["graveyard", "graveyard"]);
});

playing(
  "Archon of Coronation",
  "the monarch loses no life to damage, but does to other effects",
  ({ game, alice, bob, inPlay }) => {
    inPlay();
    game.monarch = alice;
    bob.castAndResolve("Lightning Bolt", { targets: [alice] });
    alice.effect("You lose 1 life.");
    expect(alice.life).toEqual(19);
  },
);

playing("Swans of Bryn Argoll", "the source's controller draws", ({ bob, inPlay }) => {
  const card = inPlay();
  bob.castAndResolve("Lightning Bolt", { targets: [card] });
  expect([card.damage, bob.cards("hand").length]).toEqual([0, 3]);
});

playing("Pollen Remedy", "kicked, it prevents 6", ({ alice, inHand, settle }) => {
  alice.put("battlefield", "Plains");
  alice.cast(inHand(), { kicked: true, targets: [alice] });
  settle();
  alice.effect("~ deals 7 damage to you.");
  expect(alice.life).toEqual(19);
});

playing("Embolden", "each target has its own share", ({ alice, bob, inHand, settle }) => {
  const elf = alice.creature("5/5");
  alice.cast(inHand(), { targets: [alice, elf] });
  settle([alice, elf, elf, elf]);
  bob.castAndResolve("Lightning Bolt", { targets: [alice] });
  bob.castAndResolve("Lightning Bolt", { targets: [elf] });
  expect([alice.life, elf.damage]).toEqual([18, 0]);
});

playing("Acolyte's Reward", "it deals as much damage as it prevents", ({ alice, bob, inHand, settle }) => {
  const elf = alice.creature("5/5", "", { cost: "{W}{W}" });
  alice.cast(inHand(), { targets: [elf, bob] });
  settle();
  bob.castAndResolve("Lightning Bolt", { targets: [elf] });
  expect([elf.damage, bob.life]).toEqual([1, 18]);
});

playing("Flaming Gambit", "the player may have a creature take the damage", ({ alice, bob, inHand, settle }) => {
  const elf = bob.creature("5/5");
  alice.cast(inHand(), { x: 3, targets: [bob] });
  settle(true);
  expect([elf.damage, bob.life]).toEqual([3, 20]);
});

playing("Quakebringer", "in the graveyard it needs a Giant", ({ game, alice, bob, settle }) => {
  alice.put("graveyard", "Quakebringer");
  game.advanceTo("upkeep", alice);
  settle();
  expect(bob.life).toEqual(20);
  alice.put("battlefield", "Hill Giant");
  game.advanceTo("end");
  game.advanceTo("upkeep", alice);
  settle();
  expect(bob.life).toEqual(18);
});

playing("Cathedral Membrane", "it damages only what it blocked", ({ game, alice, bob, inPlay }) => {
  const card = inPlay();
  const [blocked, other] = [bob.creature("5/5"), bob.creature("1/1")];
  game.startAt("declare attackers", bob);
  bob.attack(blocked, other);
  alice.block([card, blocked]);
  game.advanceTo("end of combat");
  expect([blocked.zone, other.zone]).toEqual(["graveyard", "battlefield"]);
});

playing("Grisly Sigil", "the second one deals 3", ({ alice, bob, inHand, settle }) => {
  const elf = bob.creature("5/5");
  alice.cast(inHand(), { targets: [elf] });
  settle();
  alice.cast(inHand(), { targets: [elf] });
  settle();
  expect([elf.damage, alice.life]).toEqual([4, 24]);
});

playing(
  "Maddening Hex",
  "it moves to the other opponent",
  ({ table, game, bob, inPlay }) => {
    const { carol } = table;
    const card = inPlay({ attachedTo: bob });
    game.fixRolls(4);
    bob.effect("Draw a card.");
    expect([bob.life, card.attachedTo]).toEqual([16, carol]);
  },
  { players: 3 },
);

playing(
  "Invasion of Regatha // Disciples of the Inferno",
  "it adds 2 for opponents and not for you",
  ({ alice, bob, inPlay }) => {
    inPlay({ transformed: true });
    alice.castAndResolve("Lightning Bolt", { targets: [bob] });
    alice.castAndResolve("Lightning Bolt", { targets: [alice] });
    expect([alice.life, bob.life]).toEqual([17, 15]);
  },
);

playing(
  "Toralf, God of Fury // Toralf's Hammer",
  "the excess goes to another target",
  ({ alice, bob, inPlay, settle }) => {
    inPlay();
    alice.castFromHand("Lightning Bolt", { targets: [bob.creature("1/1")] });
    settle(bob);
    expect(bob.life).toEqual(18);
  },
);

playing("Toralf, God of Fury // Toralf's Hammer", "the Hammer is thrown and comes back", ({ alice, bob, inHand }) => {
  const elf = alice.creature();
  const card = inHand();
  alice.castAndResolve(card, { face: "Toralf's Hammer" });
  card.attachTo(elf);
  alice.activateAndResolve(elf, { targets: [bob] });
  expect([bob.life, card.zone]).toEqual([17, "hand"]);
});

playing("Donna Noble", "lethal damage to her still triggers it", ({ alice, bob, inPlay }) => {
  const card = inPlay();
  alice.effect("~ deals 6 damage to target creature.", card);
  expect(bob.life).toEqual(14);
});

playing("Pia's Revolution", "the opponent takes 3 or the card returns", ({ alice, bob, inPlay, settle }) => {
  inPlay();
  const [first, second] = [alice.permanent("Artifact"), alice.permanent("Artifact")];
  first.destroy();
  settle(true);
  second.destroy();
  settle(false);
  expect([bob.life, first.zone, second.zone]).toEqual([17, "graveyard", "hand"]);
});

playing("Camel", "Deserts can't hurt it while it attacks", ({ alice, bob, inPlay }) => {
  const card = inPlay();
  const desert = bob.permanent("Land — Desert");
  alice.attack(card);
  desert.dealDamage(card, 1);
  expect(card.zone).toEqual("battlefield");
});

playing("Vigorous Charge", "kicked, combat damage gains life", ({ alice, inHand, settle }) => {
  const elf = alice.creature("3/3");
  alice.cast(inHand(), { kicked: true, targets: [elf] });
  settle();
  alice.playCombat(elf);
  expect(alice.life).toEqual(23);
});

playing("Quest for Pure Flame", "damage is doubled for the turn", ({ alice, bob, inPlay }) => {
  alice.activateAndResolve(inPlay({ counters: { quest: 4 } }));
  alice.castAndResolve("Lightning Bolt", { targets: [bob] });
  expect(bob.life).toEqual(14);
});

playing("Torch the Tower", "the creature is exiled however it dies", ({ alice, bob, inHand, settle }) => {
  const elf = bob.creature("5/5");
  alice.cast(inHand(), { targets: [elf] });
  settle();
  elf.destroy();
  expect(elf.zone).toEqual("exile");
});

playing("Sword of Hours", "a roll above the damage doubles the counters", ({ game, alice, inPlay }) => {
  const elf = alice.creature("2/2");
  inPlay({ attachedTo: elf });
  game.fixRolls(4);
  alice.attack(elf);
  game.advanceTo("end of combat");
  expect(elf.counters("+1/+1")).toEqual(2);
});

playing("Tamiyo, Field Researcher", "each of the two creatures draws a card", ({ game, alice, inPlay }) => {
  const [first, second] = [alice.creature(), alice.creature()];
  alice.activateAndResolve(inPlay(), { ability: 0, targets: [first, second] });
  alice.attack(first, second);
  game.advanceTo("end of combat");
  expect(alice.cards("hand").length).toEqual(2);
});

playing("Debt of Loyalty", "control changes only as it regenerates", ({ alice, bob, inHand, settle }) => {
  const elf = bob.creature();
  alice.cast(inHand(), { targets: [elf] });
  settle();
  expect(elf.controller).toEqual(bob);
  elf.destroy();
  expect([elf.controller, elf.tapped]).toEqual([alice, true]);
});
