import { expect, test } from "../testing/kit.ts";

test("121.2, 121.6, 121.6b: cards are drawn one at a time, and a replacement is finished before the next", ({
  alice,
}) => {
  alice.setLibrary(["Forest", "Island", "Swamp"]);
  alice.effect("The next time you would draw a card this turn, mill a card instead.");
  alice.effect("Draw two cards.");
  expect([alice.cards("hand"), alice.library]).toEqual([["Island"], ["Swamp"]]);
});

test("121.2b: a player limited to one draw gets one of two, and can't choose to draw two", ({ alice }) => {
  alice.permanent("Enchantment", "Each player can't draw more than one card each turn.");
  alice.effect("You may draw two cards.");
  expect(alice.cards("hand")).toEqual([]);
  alice.effect("Draw two cards.");
  expect(alice.cards("hand")).toEqual(["Wastes"]);
});

test("121.2c: the active player makes all their draws first", ({ bob }) => {
  bob.permanent(
    "Enchantment",
    "If you would draw a card, you gain 1 life for each card in your opponents' hands instead.",
  );
  bob.effect("Each player draws two cards.");
  expect(bob.life).toBe(24);
});

test("121.3, 121.6a: a player may choose to draw from an empty library, and that draw can be replaced", ({ alice }) => {
  alice.setLibrary([]);
  alice.permanent("Enchantment", "If you would draw a card, you gain 2 life instead.");
  alice.effect("You may draw a card.");
  alice.choose(true);
  expect([alice.life, alice.lost]).toEqual([22, false]);
});

test("121.3, 121.3a: nobody can choose a draw for a player who can't draw", ({ alice, bob }) => {
  bob.permanent("Enchantment", "Players can't draw cards.");
  alice.effect("You may draw a card. If you do, you gain 1 life.");
  alice.effect("You may have target opponent draw a card. If you do, you gain 1 life.", bob);
  expect(alice.life).toBe(20);
});

test("121.5: putting a card into a hand isn't drawing it", ({ alice }) => {
  alice.setLibrary(["Forest"]);
  alice.permanent("Enchantment", "Whenever you draw a card, you gain 1 life.");
  for (let times = 0; times < 2; times++) alice.effect("Put the top card of your library into your hand.");
  expect([alice.cards("hand"), alice.life, alice.lost]).toEqual([["Forest"], 20, false]);
});

test("121.6c: what is done to a drawn card isn't done to the cards of a replaced draw", ({ alice }) => {
  alice.setLibrary(["Shock", "Opt", "Forest"]);
  alice.permanent("Enchantment", "If you would draw a card, draw two cards instead.");
  alice.activateAndResolve(alice.put("battlefield", "Sindbad"));
  expect(alice.cards("hand")).toEqual(["Shock", "Opt"]);
});

test("121.9: a player sees a drawn card before choosing to reveal it", ({ game, alice }) => {
  const card = alice.spell("You gain 1 life.\nMiracle {0}", { zone: "library", cost: "{5}" });
  alice.draw();
  expect([alice.canLookAt(card), game.question.player]).toEqual([true, alice]);
  alice.choose(false);
});

test("121.7: the rest of an event happens before the draws that replace a part of it", ({ alice, bob }) => {
  alice.permanent("Enchantment", "If you would gain life, draw that many cards instead.");
  const gauge = alice.permanent(
    "Artifact",
    "If you would draw a card, put a number of charge counters on this artifact equal to the lowest life total among your opponents instead.",
  );
  alice.creature("1/1", "Lifelink").dealDamage(bob, 1);
  expect(gauge.counters("charge")).toBe(19);
});

test("121.2a: the number of cards is replaced before each draw is", ({ alice, bob }) => {
  alice.permanent("Enchantment", "If you would draw one or more cards, you draw that many cards plus one instead.");
  alice.effect("Draw two cards.");
  expect(alice.cards("hand").length).toBe(3);
  alice.put("battlefield", "Alms Collector");
  bob.effect("Draw four cards.");
  expect([alice.cards("hand").length, bob.cards("hand").length]).toEqual([5, 1]);
});
