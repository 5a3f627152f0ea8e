import { expect, test } from "../testing/kit.ts";
import { playing } from "../testing/playing.ts";

test("702.150a, 616.1: the player orders compleated and Doubling Season", ({ game, alice }) => {
  game.supplyMana();
  const season = alice.put("battlefield", "Doubling Season");
  const jace = alice.put("hand", "Jace, the Perfected Mind");
  alice.cast(jace, { life: 1 });
  game.resolveAll();
  expect(game.question?.player, "Alice orders them").toBe(alice);
  alice.choose(season);
  expect(jace.counters("loyalty"), "Five doubled, less two").toBe(8);
});

test("701.21a: Gilded Drake's second trigger can't sacrifice it once it has changed hands", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Yarok, the Desecrated");
  const giant = bob.put("battlefield", "Hill Giant");
  const drake = alice.put("hand", "Gilded Drake");
  alice.cast(drake);
  game.resolveAll();
  alice.choose(giant);
  alice.choose(giant);
  expect([drake.zone, drake.controller, giant.controller], "The swap stands").toEqual(["battlefield", bob, alice]);
});

test("104.4b: Helm of Obedience draws the game when no card can reach the graveyard", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Wheel of Sun and Moon", { attachedTo: bob });
  alice.activate(alice.put("battlefield", "Helm of Obedience"), { x: 1, targets: [bob] });
  game.resolveAll();
  expect([game.over, game.winner], "The game is a draw").toEqual([true, undefined]);
});

test("707.10, 107.3m: a copy of a creature spell has the same X for its counters and its triggers", ({
  game,
  alice,
}) => {
  game.supplyMana();
  alice.activate(alice.put("battlefield", "Magus Lucea Kane"));
  alice.cast(alice.put("hand", "Aberrant"), { x: 5 });
  game.resolveAll();
  expect(
    [0, 1].map((i) => alice.card("Aberrant", "battlefield", i).counters("+1/+1")),
    "Both have five counters",
  ).toEqual([5, 5]);
  expect(alice.cards("hand").length, "Each draws a card").toBe(2);
});

test("602.2: the player who activates Mana Cache gets the mana", ({ alice, bob }) => {
  const cache = bob.put("battlefield", "Mana Cache", { counters: { charge: 1 } });
  alice.activate(cache);
  expect([alice.manaPool, bob.manaPool], "Alice gets it").toEqual(["{C}", ""]);
});

test("510.2, 615.5: simultaneous damage costs a Phantom one counter", ({ game, alice, bob }) => {
  const centaur = alice.put("battlefield", "Phantom Centaur");
  const knights = [bob.put("battlefield", "Youthful Knight"), bob.put("battlefield", "Youthful Knight")];
  alice.attack(centaur);
  bob.block([knights[0], centaur], [knights[1], centaur]);
  game.advanceTo("first-strike damage");
  expect(centaur.counters("+1/+1"), "Two first strikers remove one counter").toBe(2);
});

test("601.2f: Elite Spellbinder taxes the exiled card, and not what it cascades into", ({ game, alice, bob }) => {
  const elf = bob.put("hand", "Bloodbraid Elf");
  alice.addMana("{W}{W}{W}");
  alice.cast(alice.put("hand", "Elite Spellbinder"));
  game.resolveAll();
  alice.choose(true);
  game.advanceTo("precombat main", bob);
  const bears = bob.put("library", "Grizzly Bears");
  bob.addMana("{R}{R}{R}{G}{G}{G}");
  bob.cast(elf);
  game.resolveAll();
  bob.choose(true);
  expect([elf.zone, bears.zone, bob.manaPool], "Six mana pays for both").toEqual(["battlefield", "battlefield", ""]);
});

test("702.37e: a card with morph that Yedora returned may be turned face up", ({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Yedora, Grave Gardener");
  const ripper = alice.put("battlefield", "Ruthless Ripper");
  alice.put("hand", "Dark Ritual");
  bob.cast(bob.put("hand", "Shock"), { targets: [ripper] });
  game.resolveAll();
  alice.choose(true);
  expect([ripper.faceDown, ripper.is("Forest")], "It returns as a Forest").toEqual([true, true]);
  alice.turnFaceUp(ripper);
  alice.choose(bob);
  expect(ripper.faceDown, "It turns face up").toBe(false);
});

playing("Skeletal Swarming", "a Skeleton doesn't count itself", ({ alice, inPlay }) => {
  inPlay();
  const [skeleton] = [alice.creature("1/1 Skeleton"), alice.creature("1/1 Skeleton")];
  expect(skeleton.power).toBe(2);
});

playing(
  "Infinite Reflection",
  "its trigger copies the creature that it entered on",
  ({ game, alice, bob, inHand, settle }) => {
    const [bears, aura] = [alice.put("battlefield", "Grizzly Bears"), inHand()];
    alice.cast(aura, { targets: [bob.put("battlefield", "Hill Giant")] });
    game.resolve();
    aura.attachTo(bob.creature());
    settle();
    expect(bears.name).toBe("Hill Giant");
  },
);

playing(
  "Myth Unbound",
  "a commander that goes home from a graveyard draws a card",
  ({ alice, inPlay, settle }) => {
    inPlay();
    alice.creature("2/2", "", { commander: true }).destroy();
    settle(true);
    expect(alice.cards("hand").length).toBe(1);
  },
  { format: "commander" },
);

playing(
  "Thought Sponge",
  "it counts the draws of an opponent who has left",
  ({ table: { carol }, bob, arrive }) => {
    bob.draw(2);
    carol.draw(3);
    carol.concede();
    expect(arrive().counters("+1/+1")).toBe(3);
  },
  { players: 3 },
);
