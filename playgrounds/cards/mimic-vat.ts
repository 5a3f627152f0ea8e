import { expect, scenario } from "judgecall";

export const about = "Mimic Vat";

export const entersAbilities = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const vat = alice.put("battlefield", "Mimic Vat");
  const visionary = bob.put("battlefield", "Elvish Visionary");

  visionary.destroy();
  game.resolve();
  alice.choose(true);
  expect(visionary.zone, "Alice exiles Bob's Visionary from his graveyard").toBe("exile");
  alice.activate(vat);
  game.resolveAll();
  expect(alice.cards("hand"), "The token's trigger draws her a card").toEqual(["Wastes"]);
});

export const entersWithAndAs = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const vat = alice.put("battlefield", "Mimic Vat");
  const drone = bob.put("battlefield", "Spike Drone");
  const voice = bob.put("battlefield", "Voice of All");
  bob.choose("W");

  drone.destroy();
  game.resolve();
  alice.choose(true);
  alice.activate(vat);
  game.resolve();
  expect(
    alice.card("Spike Drone", "battlefield").counters("+1/+1"),
    "A token Spike Drone enters with its counter",
  ).toBe(1);
  voice.destroy();
  game.resolve();
  alice.choose(true);
  vat.untap();
  alice.activate(vat);
  game.resolve();
  expect(game.question?.options, "A token Voice of All has Alice choose a color").toEqual(["W", "U", "B", "R", "G"]);
  alice.choose("R");
});

export const oldCardStays = scenario(({ game, alice, bob }) => {
  alice.put("battlefield", "Mimic Vat");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const lions = bob.put("battlefield", "Savannah Lions");

  bears.destroy();
  game.resolve();
  alice.choose(true);
  giant.destroy();
  game.resolve();
  alice.choose(false);
  expect([bears.zone, giant.zone], "Alice declines the Giant, and the Bears stay in the Vat").toEqual([
    "exile",
    "graveyard",
  ]);
  lions.destroy();
  lions.moveTo("hand", { asEffect: true });
  game.resolve();
  game.chooseFreely(true);
  expect([bears.zone, lions.zone], "The Lions leave the graveyard in response, and the Bears still stay").toEqual([
    "exile",
    "hand",
  ]);
});

export const madeInEndStep = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const vat = alice.put("battlefield", "Mimic Vat");
  bob.put("battlefield", "Grizzly Bears").destroy();
  game.resolve();
  alice.choose(true);

  game.advanceTo("end");
  alice.activate(vat);
  game.resolve();
  const token = alice.card("Grizzly Bears", "battlefield");
  game.advanceTo("postcombat main", bob);
  expect(token.zone, "Made in Alice's end step, the token is still there in Bob's turn").toBe("battlefield");
  game.advanceTo("end");
  game.resolve();
  expect(token.zone, "It is exiled in his end step").toBe("exile");
});

export const severalAtOnce = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Mimic Vat");
  alice.put("battlefield", "Grizzly Bears");
  bob.put("battlefield", "Hill Giant");
  const wrath = alice.put("hand", "Wrath of God");

  alice.cast(wrath);
  game.resolve();
  expect(game.question?.player, "Alice orders the Vat's triggers").toBe(alice);
  game.chooseFreely();
  expect(game.stack, "There are two, for the Bears and the Giant").toHaveLength(2);
  game.resolveAll();
  game.chooseFreely(true);
  expect(
    [...alice.cards("exile"), ...bob.cards("exile")],
    "She accepts both, and only one card is left in exile",
  ).toHaveLength(1);
  expect(
    [...alice.cards("graveyard"), ...bob.cards("graveyard")],
    "The other is back in a graveyard, as is Wrath of God",
  ).toHaveLength(2);
});

export const xIsZero = scenario(({ game, alice }) => {
  game.supplyMana();
  const vat = alice.put("battlefield", "Mimic Vat");
  alice.put("battlefield", "Glorious Anthem");
  const serpent = alice.put("hand", "Stonecoil Serpent");

  alice.cast(serpent, { x: 4 });
  game.resolve();
  serpent.destroy();
  game.resolve();
  alice.choose(true);
  alice.activate(vat);
  game.resolve();
  const token = alice.card("Stonecoil Serpent", "battlefield");
  expect(
    [token.manaValue, token.counters("+1/+1")],
    "The Serpent was cast with X = 4, but the token has mana value 0 and no counters",
  ).toEqual([0, 0]);
});

export const noncreatureCard = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const vat = alice.put("battlefield", "Mimic Vat");
  const idol = bob.put("battlefield", "Chimeric Idol");

  bob.activate(idol);
  game.resolve();
  idol.destroy();
  game.resolve();
  alice.choose(true);
  expect([idol.zone, idol.is("creature")], "The Idol died as a creature, so Alice exiles the artifact card").toEqual([
    "exile",
    false,
  ]);
  alice.activate(vat);
  game.resolve();
  const token = alice.card("Chimeric Idol", "battlefield");
  expect([token.is("creature"), token.has("haste")], "The token is no creature, but has haste").toEqual([false, true]);
  alice.activate(token);
  game.resolve();
  expect(alice.canAttack(token), "Once animated, it can attack at once").toBe(true);
});

export const tokenStifled = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const vat = alice.put("battlefield", "Mimic Vat");
  const stifle = alice.put("hand", "Stifle");
  bob.put("battlefield", "Grizzly Bears").destroy();
  game.resolve();
  alice.choose(true);

  alice.activate(vat);
  game.advanceTo("end");
  const token = alice.card("Grizzly Bears", "battlefield");
  alice.cast(stifle, { targets: game.stack.slice(0, 1) });
  game.advanceTo("upkeep", alice);
  expect([token.zone, token.has("haste")], "After Stifle, the token is there with haste in Alice's next turn").toEqual([
    "battlefield",
    true,
  ]);
});

export const cardSwapped = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const vat = alice.put("battlefield", "Mimic Vat");
  const giant = bob.put("battlefield", "Hill Giant");
  bob.put("battlefield", "Grizzly Bears").destroy();
  game.resolve();
  alice.choose(true);

  alice.activate(vat);
  giant.destroy();
  game.resolve();
  alice.choose(true);
  game.resolve();
  expect(alice.cards("battlefield"), "The Giant replaces the Bears in response, so the token is a Giant").toEqual([
    "Mimic Vat",
    "Hill Giant",
  ]);
});

export const exiledRegardless = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const vat = alice.put("battlefield", "Mimic Vat");
  const bears = bob.put("battlefield", "Grizzly Bears");
  bears.destroy();
  game.resolve();
  alice.choose(true);

  alice.activate(vat);
  game.resolve();
  const token = alice.card("Grizzly Bears", "battlefield");
  token.controller = bob;
  bears.moveTo("graveyard");
  vat.destroy();
  game.advanceTo("end");
  game.resolve();
  expect(token.zone, "Bob has the token, the card has left exile and the Vat is gone, yet the token is exiled").toBe(
    "exile",
  );
});

export const emptyVat = scenario(({ game, alice }) => {
  game.supplyMana();
  const vat = alice.put("battlefield", "Mimic Vat");

  alice.activate(vat);
  game.resolve();
  expect([vat.tapped, alice.cards("battlefield")], "Alice activates the empty Vat, and gets no token").toEqual([
    true,
    ["Mimic Vat"],
  ]);
});

export const meldedCreature = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const vat = alice.put("battlefield", "Mimic Vat");
  const host = bob.put("battlefield", "Chittering Host");

  host.destroy();
  game.chooseFreely();
  game.resolve();
  alice.choose(true);
  expect(bob.cards("exile"), "Both halves of Chittering Host are exiled").toHaveLength(2);
  alice.activate(vat);
  game.resolve();
  alice.choose(bob.card("Graf Rats", "exile"));
  expect(alice.cards("battlefield"), "Alice picks Graf Rats, and gets just that token").toEqual([
    "Mimic Vat",
    "Graf Rats",
  ]);
});

export const manifestedInstant = scenario(({ game, alice }) => {
  game.supplyMana();
  const vat = alice.put("battlefield", "Mimic Vat");
  const shock = alice.put("library", "Shock");
  const summons = alice.put("hand", "Soul Summons");

  alice.cast(summons);
  game.resolve();
  shock.destroy();
  game.resolve();
  alice.choose(true);
  alice.activate(vat);
  game.resolve();
  expect(
    [shock.zone, alice.cards("battlefield")],
    "The Vat holds a manifested Shock that died, and makes no token",
  ).toEqual(["exile", ["Mimic Vat"]]);
});
