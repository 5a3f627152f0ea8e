import { count, expect } from "../testing/kit.ts";
import { playing } from "../testing/playing.ts";

playing("Adrestia", "an Assassin at the helm draws", ({ alice, inPlay, settle }) => {
  const ship = inPlay();
  alice.creature("2/2 Assassin");
  alice.activate(ship);
  settle();
  alice.attack(ship);
  settle();
  expect(alice.cards("hand").length).toEqual(1);
});

playing("Alluring Suitor", "three attackers are too many", ({ game, alice, inPlay, settle }) => {
  const card = inPlay();
  alice.attack(card, alice.creature(), alice.creature());
  expect(game.stack).toHaveLength(0);
  game.advanceTo("upkeep", alice);
  alice.attack(card, alice.creature());
  settle();
  expect(card.transformed).toEqual(true);
});

playing("Archfiend's Vessel", "it turns into a Demon", ({ alice, settle }) => {
  alice.put("graveyard", "Archfiend's Vessel").moveTo("battlefield", { asEffect: true });
  settle();
  expect([count(alice, "Demon"), alice.cards("exile").length]).toEqual([1, 1]);
});

playing("Bioessence Hydra", "a planeswalker's first loyalty counts", ({ alice, inPlay }) => {
  const card = inPlay();
  alice.castAndResolve("Jace Beleren");
  expect(card.counters("+1/+1")).toEqual(3);
});

playing("Canyon Vaulter", "the Vehicle flies", ({ alice, inPlay, settle }) => {
  inPlay();
  const car = alice.permanent("Artifact — Vehicle", "Crew 1", { size: "3/3" });
  alice.activate(car);
  settle();
  expect(car.has("flying")).toEqual(true);
});

playing("Cult of the Waxing Moon", "the face that it turns to counts", ({ alice, inPlay }) => {
  inPlay();
  const delver = alice.put("battlefield", "Reckless Waif");
  for (const _ of [1, 2]) alice.effect("Transform target creature.", delver);
  expect(count(alice, "Wolf")).toEqual(1);
});

playing("Valiant Rescuer", "only the first cycling counts", ({ alice, inPlay }) => {
  inPlay();
  for (const _ of [1, 2]) alice.activateAndResolve(alice.put("hand", "Barren Moor"));
  expect(count(alice, "Soldier")).toEqual(1);
});

playing("Vizier of the Anointed", "embalming draws", ({ alice, inPlay }) => {
  inPlay();
  alice.activateAndResolve(alice.put("graveyard", "Sacred Cat"));
  expect(alice.cards("hand").length).toEqual(1);
});

playing("Font of Agonies", "losing life isn't paying it", ({ alice, inPlay }) => {
  const card = inPlay();
  alice.effect("You lose 1 life.");
  alice.activateAndResolve(alice.permanent("Artifact", "Pay 2 life: Draw a card."));
  expect(card.counters("blood")).toEqual(2);
});

playing("Ever-Watching Threshold", "one card for the whole attack", ({ game, alice, bob, inPlay, settle }) => {
  inPlay();
  game.startAt("declare attackers", bob);
  bob.attack(bob.creature(), bob.creature());
  settle();
  expect(alice.cards("hand").length).toEqual(1);
});

playing(
  "Karazikar, the Eye Tyrant",
  "an attack among opponents pays",
  ({ game, table, alice, bob, inPlay, settle }) => {
    inPlay();
    game.startAt("declare attackers", bob);
    bob.attack([bob.creature(), table.carol], [bob.creature(), table.carol], [bob.creature(), alice]);
    settle();
    expect([alice.life, bob.life, table.carol.life]).toEqual([19, 19, 20]);
  },
  { players: 3 },
);

playing("Ichneumon Druid", "each player's instants are counted apart", ({ alice, bob, inPlay }) => {
  inPlay();
  for (const player of [alice, bob, bob]) player.effect("Draw a card.");
  expect(bob.life).toEqual(16);
});

playing("Sacred Ground", "an opponent's destruction is undone", ({ alice, bob, inPlay }) => {
  inPlay();
  const land = alice.put("battlefield", "Forest");
  bob.effect("Destroy target land.", land);
  expect(land.zone).toEqual("battlefield");
});

playing("Kaust, Eyes of the Glade", "turning up first draws", ({ alice, inPlay }) => {
  inPlay();
  const bear = alice.put("battlefield", "Grizzly Bears", { faceDown: true });
  alice.effect("Turn target face-down creature face up.", bear);
  alice.playCombat(bear);
  expect(alice.cards("hand").length).toEqual(1);
});

playing("Fyndhorn Druid", "it remembers the block", ({ alice, bob, inPlay }) => {
  const card = inPlay();
  alice.playCombat(card, bob.creature("3/3"));
  expect(alice.life).toEqual(24);
});

playing("Vren, the Relentless", "tokens are counted", ({ game, alice, bob, inPlay, settle }) => {
  inPlay();
  bob.put("battlefield", "1/1 white Soldier creature token").destroy();
  game.advanceTo("end");
  settle();
  expect(count(alice, "Rat")).toEqual(1);
});

playing("Sentinel's Mark", "a main phase gives lifelink", ({ alice, inHand }) => {
  const elf = alice.creature();
  alice.castAndResolve(inHand(), { targets: [elf] });
  expect(elf.has("lifelink")).toEqual(true);
});

playing("Urza's Miter", "a sacrifice doesn't count", ({ game, alice, inPlay, settle }) => {
  inPlay();
  alice.put("battlefield", "Sol Ring").sacrifice();
  expect(game.stack).toHaveLength(0);
  alice.put("battlefield", "Sol Ring").destroy();
  settle(true);
  expect(alice.cards("hand").length).toEqual(1);
});

playing("Shanna, Purifying Blade", "X is capped by the life gained", ({ game, alice, inPlay, settle }) => {
  inPlay();
  alice.effect("You gain 2 life.");
  game.advanceTo("end");
  settle();
  expect(game.isLegal(() => alice.choose(3))).toEqual(false);
  settle(2, true);
  expect(alice.cards("hand").length).toEqual(2);
});

playing("Reckless Velocitaur", "the Mount that it saddles grows", ({ alice, inPlay }) => {
  inPlay();
  const mount = alice.creature("2/2 Mount", "Saddle 1");
  alice.activateAndResolve(mount);
  expect(mount.power).toEqual(4);
});
