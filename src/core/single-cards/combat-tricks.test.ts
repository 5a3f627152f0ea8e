import { expect, size } from "../testing/kit.ts";
import { playing } from "../testing/playing.ts";

playing("Arm the Cathars", "gives each target its own bonus", ({ alice, inHand, settle }) => {
  const a = alice.creature(),
    b = alice.creature();
  alice.cast(inHand(), { targets: [a, b] });
  settle();
  expect([size(a), size(b), b.has("vigilance")]).toEqual(["5/5", "4/4", true]);
});

playing("Exponential Growth", "doubles again and again", ({ alice, inHand, settle }) => {
  const elf = alice.creature();
  alice.cast(inHand(), { x: 3, targets: [elf] });
  settle();
  expect(size(elf)).toEqual("16/2");
});

playing("Full Bore", "gives no haste to a creature that wasn't warped", ({ alice, inHand, settle }) => {
  const elf = alice.creature();
  alice.cast(inHand(), { targets: [elf] });
  settle();
  expect([size(elf), elf.has("haste")]).toEqual(["5/4", false]);
});

playing(
  "Lethal Exploit",
  "counts the modified creatures that you had as you cast it",
  ({ alice, bob, inHand, settle }) => {
    const mine = alice.creature("2/2", "", { counters: { "+1/+1": 1 } }),
      big = bob.creature("5/5");
    alice.cast(inHand(), { targets: [big] });
    mine.destroy();
    settle();
    expect(size(big)).toEqual("2/2");
  },
);

playing("Desperate Measures", "draws when your creature dies", ({ alice, bob, inHand, settle }) => {
  alice.cast(inHand(), { targets: [alice.creature("1/1")] });
  settle();
  alice.cast(inHand(), { targets: [bob.creature("1/1")] });
  settle();
  expect(alice.cards("hand").length).toEqual(2);
});

playing("Touch of Moonglove", "drains the controller of a victim", ({ alice, bob, inHand, settle }) => {
  const elf = alice.creature();
  alice.cast(inHand(), { targets: [elf] });
  settle();
  alice.playCombat(elf, bob.creature("0/9"));
  settle();
  expect(bob.life).toEqual(18);
});

playing("Fire Giant's Fury", "exiles a card for each damage", ({ alice, inHand, settle }) => {
  const giant = alice.put("battlefield", "Hill Giant");
  alice.cast(inHand(), { targets: [giant] });
  settle();
  alice.playCombat(giant);
  settle();
  expect(alice.cards("exile").length).toEqual(5);
});

playing("Spoils of the Hunt", "gives nothing without Treasure mana", ({ alice, bob, inHand, settle }) => {
  const wall = bob.creature("0/9");
  alice.cast(inHand(), { targets: [alice.creature(), wall] });
  settle();
  expect(wall.damage).toEqual(2);
});

playing("Bronze Cudgels", "grows with each use", ({ alice, inPlay }) => {
  const elf = alice.creature(),
    cudgels = inPlay({ attachedTo: elf });
  for (let uses = 0; uses < 2; uses++) alice.activateAndResolve(cudgels, { ability: 0 });
  expect(size(elf)).toEqual("5/2");
});

playing("Lesser Werewolf", "trades its power for a counter", ({ alice, bob, inPlay, settle }) => {
  const wolf = inPlay(),
    elf = bob.creature();
  alice.attack(wolf);
  bob.block([elf, wolf]);
  alice.activate(wolf, { targets: [elf] });
  settle();
  expect([size(wolf), size(elf)]).toEqual(["1/4", "2/1"]);
});

playing("Sworn Defender", "outgrows the creature that blocks it", ({ alice, bob, inPlay, settle }) => {
  const knight = inPlay(),
    elf = bob.creature("5/4");
  alice.attack(knight);
  bob.block([elf, knight]);
  alice.activate(knight, { targets: [elf] });
  settle();
  expect(size(knight)).toEqual("3/6");
});

playing("Grizzled Wolverine", "needs a blocker", ({ alice, bob, inPlay, settle }) => {
  const beast = inPlay(),
    elf = bob.creature();
  alice.attack(beast);
  expect(alice.canActivate(beast)).toEqual(false);
  bob.block([elf, beast]);
  alice.activate(beast);
  settle();
  expect(size(beast)).toEqual("4/2");
});

playing("Sea Troll", "needs to have met a blue creature", ({ alice, bob, inPlay }) => {
  const troll = inPlay(),
    air = bob.put("battlefield", "Air Elemental");
  alice.attack(troll);
  expect(alice.canActivate(troll)).toEqual(false);
  bob.block([air, troll]);
  expect(alice.canActivate(troll)).toEqual(true);
});

playing("Agility Bobblehead", "gives haste to as many as you have Bobbleheads", ({ alice, bob, inPlay, settle }) => {
  const elf = alice.creature(),
    other = bob.creature();
  alice.activate(inPlay(), { ability: 1, targets: [elf] });
  settle();
  alice.attack(elf);
  expect([elf.has("haste"), bob.canBlock([other, elf])]).toEqual([true, false]);
});

playing("Endurance Bobblehead", "has one target for one Bobblehead", ({ alice, inPlay, settle }) => {
  const elf = alice.creature(),
    head = inPlay();
  expect(alice.canActivate(head, { ability: 1, targets: [elf, alice.creature()] })).toEqual(false);
  alice.activate(head, { ability: 1, targets: [elf] });
  settle();
  expect(size(elf)).toEqual("3/2");
});

playing("Undercity Upheaval", "counts your dead as it is cast", ({ alice, inHand, settle }) => {
  alice.put("graveyard", "Hill Giant");
  alice.put("graveyard", "Hill Giant");
  const elf = alice.creature();
  alice.cast(inHand(), { targets: [elf] });
  settle();
  expect([size(elf), elf.has("vigilance")]).toEqual(["4/4", true]);
});

playing("Willowdusk, Essence Seer", "takes the greater of life gained and lost", ({ alice, inPlay, settle }) => {
  const elf = alice.creature();
  alice.effect("You gain 1 life. You lose 3 life.");
  alice.activate(inPlay(), { targets: [elf] });
  settle();
  expect(size(elf)).toEqual("5/5");
});

playing("Candlekeep Inspiration", "counts spells in exile too", ({ alice, inHand, settle }) => {
  alice.put("graveyard", "Shock");
  alice.put("graveyard", "Shock");
  alice.put("exile", "Shock");
  const elf = alice.creature();
  alice.cast(inHand());
  settle();
  expect(size(elf)).toEqual("3/3");
});

playing("Sita Varma, Masked Racer", "lends her power to the others", ({ alice, inPlay, settle }) => {
  const elf = alice.creature();
  alice.activate(inPlay(), { x: 3 });
  settle(true);
  expect(size(elf)).toEqual("5/5");
});

playing("Inferno of the Star Mounts", "erupts at exactly 20 power", ({ alice, bob, inPlay, settle }) => {
  bob.life = 30;
  alice.activate(inPlay({ counters: { "+1/+1": 13 } }));
  settle(bob);
  expect(bob.life).toEqual(10);
});

playing("Faith's Shield", "covers you too at 5 life", ({ alice, bob, inHand, settle }) => {
  alice.life = 5;
  alice.cast(inHand(), { targets: [alice.creature()] });
  settle("R");
  expect(bob.canCast(bob.put("hand", "Shock"), { targets: [alice] })).toEqual(false);
});

playing("Pale Wayfarer", "lets the creature's controller pick the color", ({ game, alice, bob, inPlay }) => {
  const elf = bob.creature();
  alice.activate(inPlay({ tapped: true }), { targets: [elf] });
  game.resolve();
  bob.choose("R");
  expect(alice.canCast(alice.put("hand", "Shock"), { targets: [elf] })).toEqual(false);
});

playing("Wishmonger", "may be used by anyone", ({ bob, inPlay, settle }) => {
  const elf = bob.creature();
  bob.activate(inPlay(), { targets: [elf] });
  settle("R");
  expect(elf.has("protection")).toEqual(true);
});

playing("Dominaria's Judgment", "protects from the colors of your lands", ({ alice, bob, inHand, settle }) => {
  const elf = alice.creature();
  alice.put("battlefield", "Mountain");
  alice.cast(inHand());
  settle();
  expect([
    bob.canCast(bob.put("hand", "Shock"), { targets: [elf] }),
    bob.canCast(bob.put("hand", "Giant Growth"), { targets: [elf] }),
  ]).toEqual([false, true]);
});

playing("Samite Elder", "protects from the permanent's colors", ({ alice, bob, inPlay, settle }) => {
  const giant = alice.put("battlefield", "Hill Giant");
  alice.activate(inPlay(), { targets: [giant] });
  settle();
  expect([
    bob.canCast(bob.put("hand", "Shock"), { targets: [giant] }),
    bob.canCast(bob.put("hand", "Giant Growth"), { targets: [giant] }),
  ]).toEqual([false, true]);
});
