import { expect, expectIllegal, test } from "../testing/kit.ts";

/** Whether this much mana is just what a spell of this cost takes under this reduction. */
function costsUnder(player, reduction, cost, mana) {
  const discount = player.permanent("Enchantment", `Spells you cast cost ${reduction} less to cast.`);
  player.castAndResolve(player.spell("Draw a card.", { cost }), { mana });
  discount.remove();
}

test("118.3b, 119.4: life is paid by losing it, and only by a player who has enough", ({ alice }) => {
  alice.life = 3;
  alice.permanent("Enchantment", "Whenever you lose life, draw a card.");
  const relic = alice.activateAndResolve(alice.permanent("Artifact", "Pay 2 life: Tap this artifact."));
  expect([alice.life, alice.cards("hand")]).toEqual([1, ["Wastes"]]);
  expectIllegal(() => alice.activate(relic));
});

test("119.4b, 119.8: a player whose life can't change can pay 0 life, and no more", ({ alice }) => {
  alice.permanent("Enchantment", "Your life total can't change.");
  const relic = alice.permanent("Artifact", "Pay X life: Draw a card.");
  expectIllegal(() => alice.activate(relic, { x: 1 }));
  alice.activateAndResolve(relic, { x: 0 });
  expect(alice.cards("hand")).toEqual(["Wastes"]);
});

test("107.4d, 118.5, 118.5a: a cost of {0} takes nothing, but isn't paid until its player says so", ({ alice }) => {
  const spell = alice.spell("You gain 1 life.");
  alice.effect("You lose 3 life unless you pay {0}.");
  alice.choose(false);
  expect([alice.life, spell.zone]).toEqual([17, "hand"]);
  expect(alice.castAndResolve(spell).zone).toBe("graveyard");
});

test("118.6, 118.6a, 202.1b, 202.3a: a spell with no mana cost is cast only for an alternative cost", ({
  game,
  alice,
}) => {
  game.supplyMana();
  const spell = alice.spell("You gain 1 life.", { cost: "" });
  expectIllegal(() => alice.cast(spell));
  alice.permanent("Enchantment", "Spells cost {1} more to cast.");
  expectIllegal(() => alice.cast(spell));
  alice.permanent("Enchantment", "You may cast spells from your hand without paying their mana costs.");
  expect([alice.castAndResolve(spell).zone, spell.manaValue]).toEqual(["graveyard", 0]);
});

test("118.7, 118.7a: a generic reduction takes only generic mana, down to {0}", ({ alice }) => {
  costsUnder(alice, "{3}", "{1}{C}{G}", "{C}{G}");
  costsUnder(alice, "{3}", "{2}", "");
});

test("118.7b, 118.7c, 118.7d: what a reduction of one type can't take from that type comes off the generic mana", ({
  alice,
}) => {
  costsUnder(alice, "{R}", "{2}{G}", "{C}{G}");
  costsUnder(alice, "{G}{G}", "{2}{G}{U}", "{C}{U}");
  costsUnder(alice, "{C}{C}", "{2}{C}{U}", "{R}{U}");
});

test("118.7e: a hybrid reduction is whichever half the payer chooses", ({ alice }) => {
  costsUnder(alice, "{W/U}", "{W}{U}", "{W}");
  costsUnder(alice, "{W/U}", "{W}{U}", "{U}");
  costsUnder(alice, "{2/W}", "{2}{W}", "{W}");
  costsUnder(alice, "{2/W}", "{2}{W}", "{C}{C}");
});

test("118.7f, 118.7g: a Phyrexian reduction is its color, and a snow one is generic", ({ alice }) => {
  costsUnder(alice, "{G/P}", "{1}{G}", "{C}");
  costsUnder(alice, "{S}", "{1}{G}", "{G}");
});

test("118.8, 118.8a, 118.8b, 118.8d, 202.4: several additional costs are paid with the mana cost, and don't change it", ({
  alice,
}) => {
  const text = "As an additional cost to cast this spell, pay 2 life.\nKicker {R}\nBuyback {U}\nDraw a card.";
  const spell = alice.spell(text, { cost: "{G}" });
  alice.spend("{R}{G}", () => alice.cast(spell, { paying: { kicker: 1 } }));
  expect([alice.life, spell.manaValue, spell.colors]).toEqual([18, 1, ["G"]]);
});

test("118.9d: increases and additional costs apply to an alternative cost", ({ alice }) => {
  alice.permanent("Enchantment", "Spells cost {1} more to cast.");
  const spell = alice.spell("As an additional cost to cast this spell, pay 2 life.\nDraw a card.\nFlashback {G}", {
    cost: "{7}",
    zone: "graveyard",
  });
  alice.castAndResolve(spell, { mana: "{G}{C}" });
  expect(alice.life).toBe(18);
});

test("118.10: one sacrifice pays one cost", ({ alice }) => {
  const [altar, other] = [1, 2].map(() => alice.permanent("Artifact", "Sacrifice a creature: You gain 1 life."));
  alice.creature();
  alice.activate(altar);
  expectIllegal(() => alice.activate(other));
});

test("118.12b, 701.23g: a player who chooses to search has done so, although nothing can be found", ({ alice }) => {
  alice.effect(
    "You may search your library for a creature card and put it onto the battlefield. If you do, you gain 2 life.",
  );
  alice.choose(true);
  expect(alice.life).toBe(22);
});

test("118.13, 118.13a: the caster says how a Phyrexian symbol is paid", ({ alice }) => {
  alice.addMana("{G}");
  alice.cast(alice.spell("Draw a card.", { cost: "{G/P}" }), { life: 1 });
  expect([alice.life, alice.manaPool]).toEqual([18, "{G}"]);
});

test("118.13b, 118.13c: either half pays a hybrid symbol during a resolution or for a special action", ({ alice }) => {
  for (const mana of ["{W}", "{U}"]) {
    alice.addMana(mana);
    alice.effect("You may pay {W/U}. If you do, you gain 1 life.");
    alice.choose(true);
    alice.spend(mana, () => alice.turnFaceUp(alice.creature("5/5", "Morph {W/U}", { faceDown: true })));
  }
  expect(alice.life).toBe(22);
});

test("118.14: mana of any type can be spent only on the spell that the effect allows", ({ alice, bob }) => {
  const card = bob.spell("Draw a card.", { cost: "{C}{U}", zone: "graveyard" });
  alice.effect(
    "Exile target card from a graveyard. You may cast it this turn, and mana of any type can be spent to cast that spell.",
    card,
  );
  alice.addMana("{R}{R}");
  expectIllegal(() => alice.cast(alice.spell("Draw a card.", { cost: "{U}" })));
  expect(alice.castAndResolve(card).zone).toBe("graveyard");
});

test("118.8c: a spell must be cast if able, unless it costs a hidden card of some kind", ({ alice, defineFaces }) => {
  const top = (name, text) => alice.put("library", defineFaces("normal", { name, manaCost: "{5}", text }));
  const omen =
    "Target player exiles the top card of their library. That player casts it without paying its mana cost if able.";
  alice.put("hand", "Forest");
  top("Boon", "You gain 1 life.");
  alice.effect(omen, alice);
  top("Bargain", "As an additional cost to cast this spell, discard a land card.\nYou gain 10 life.");
  alice.effect(omen, alice);
  alice.choose(false);
  expect(alice.life).toBe(21);
});

test("717.2c: mana for gaining a Class level pays for a level and for no other ability", ({ alice }) => {
  const [wizard, rock] = [
    alice.put("battlefield", "Wizard Class"),
    alice.permanent("Artifact", "{1}: You gain 1 life."),
  ];
  alice.effect("Add {U}{U}{U}. Spend this mana only to gain a Class level.");
  expect([alice.canActivate(rock), alice.canActivate(wizard, { ability: 0 })]).toEqual([false, true]);
});
