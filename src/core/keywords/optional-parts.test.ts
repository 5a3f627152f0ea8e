import { count, expect, expectIllegal, size, test, tokens } from "../testing/kit.ts";

test("702.33g, 702.166d, 702.174k, 702.174m, 702.194b, 702.194c: a part that needs an optional cost has a target only if it is paid", ({
  alice,
}) => {
  alice.permanent("Artifact");
  alice.creature();
  const costs = {
    kicker: ["Kicker {0}", "this spell was kicked"],
    bargain: ["Bargain", "this spell was bargained"],
    gift: ["Gift a card", "the gift was promised"],
    teamwork: ["Teamwork 1", "this spell was cast using teamwork"],
  };
  for (const [name, [keyword, paid]] of Object.entries(costs)) {
    const it = alice.spell(`${keyword}\nYou gain 1 life. If ${paid}, destroy target enchantment.`);
    expectIllegal(() => alice.cast(it, { paying: { [name]: 1 } }), "601.2c");
    expect(alice.castAndResolve(it, { paying: {} }).zone).toBe("graveyard");
  }
});

test("702.42b: entwined modes happen in the order written", ({ alice }) => {
  const it = alice.spell(
    "Choose one —\n• Draw a card.\n• You gain life equal to the number of cards in your hand.\nEntwine {0}",
  );
  alice.castAndResolve(it, { modes: [1, 0] });
  expect(alice.life).toBe(21);
});

test("702.44b: sunburst gives nothing to a permanent that wasn't cast", ({ alice }) => {
  const it = alice.creature("2/2", "Sunburst", { zone: "graveyard", cost: "{2}" });
  alice.castAndResolve(
    alice.spell("Return target creature card from your graveyard to the battlefield.", { cost: "{W}{B}" }),
    { mana: "{W}{B}", targets: [it] },
  );
  expect([it.zone, size(it)]).toEqual(["battlefield", "2/2"]);
});

test("702.66b, 702.126b: delve and improvise pay for the total cost, increases included", ({ alice, bob }) => {
  bob.permanent("Enchantment", "Spells cost {1} more to cast.");
  alice.castAndResolve(alice.spell("Delve\nYou gain 1 life."), { helpers: [alice.put("graveyard", "Wastes")] });
  alice.castAndResolve(alice.spell("Improvise\nYou gain 1 life."), { helpers: [alice.permanent("Artifact")] });
  expect(alice.life).toBe(22);
});

test("702.76a: prowl needs combat damage from a creature of the spell's type", ({ game, alice }) => {
  const [rogue, goblin] = ["Rogue", "Goblin"].map((type) =>
    alice.creature(`2/2 ${type}`, "Prowl {0}", { zone: "hand", cost: "{5}" }),
  );
  alice.playCombat(alice.creature("1/1 Rogue"));
  game.advanceTo("postcombat main");
  expect([alice.canCast(rogue), alice.canCast(goblin)]).toEqual([true, false]);
});

test("702.173a: freerunning needs combat damage from an Assassin", ({ alice }) => {
  const it = alice.spell("Freerunning {0}\nYou gain 1 life.", { cost: "{5}" });
  expect(alice.canCast(it)).toBe(false);
  alice.playCombat(alice.creature("1/1 Assassin"));
  expect(alice.canCast(it)).toBe(true);
});

test("702.188a: web-slinging returns a tapped creature", ({ alice }) => {
  const [it, elf] = [alice.spell("Web-slinging {0}\nYou gain 1 life.", { cost: "{5}" }), alice.creature()];
  expect(alice.canCast(it)).toBe(false);
  elf.tapped = true;
  alice.castAndResolve(it);
  expect(elf.zone).toBe("hand");
});

test("702.96c, 702.148a, 702.148b: overload and cleave change the text, so a copy has the changed text", ({
  alice,
  bob,
}) => {
  const [elf, bird] = [bob.creature("3/3"), bob.creature("3/3", "Flying")];
  alice.permanent("Enchantment", "Whenever you cast a spell, copy it.");
  alice.castAndResolve(alice.spell("Cleave {0}\nEach creature [with flying] gets +1/+0 until end of turn."), {
    using: "cleave",
  });
  alice.castAndResolve(alice.spell("Target creature gets +0/+1 until end of turn.\nOverload {0}"), {
    using: "overload",
  });
  expect([size(elf), size(bird)]).toEqual(["5/5", "5/5"]);
});

test("702.103e: a bestowed spell whose target is gone resolves as a creature", ({ game, alice }) => {
  const [host, it] = [
    alice.creature(),
    alice.creature("2/2", "Bestow {0}", { zone: "hand", type: "Enchantment Creature — Nymph" }),
  ];
  alice.cast(it, { using: "bestow", targets: [host] });
  host.destroy();
  game.resolveAll();
  expect([it.zone, it.is("creature")]).toEqual(["battlefield", true]);
});

test("702.113a, 702.113b: awaken has a target only when its cost is paid", ({ alice }) => {
  const text = "You gain 1 life.\nAwaken 3—{0}";
  expect(alice.canCast(alice.spell(text), { using: "awaken" })).toBe(false);
  alice.castAndResolve(alice.spell(text), { using: "normal" });
  const land = alice.permanent("Land");
  alice.castAndResolve(alice.spell(text), { using: "awaken" });
  expect([size(land), land.is("Elemental"), land.is("land"), land.has("haste"), alice.life]).toEqual([
    "3/3",
    true,
    true,
    true,
    22,
  ]);
});

test("702.119b, 702.119c: emerge from a type sacrifices one, which can make mana first", ({ alice }) => {
  const [rock, elf] = [alice.permanent("Artifact", "{T}: Add {C}.", { cost: "{3}" }), alice.creature()];
  alice.castAndResolve(alice.creature("2/2", "Emerge from artifact {4}", { zone: "hand", cost: "{8}" }), {
    using: "emerge",
  });
  expect([rock.zone, elf.zone]).toEqual(["graveyard", "battlefield"]);
});

test(
  "702.125b: undaunted doesn't count a player who has left",
  ({ alice, carol }) => {
    carol.concede();
    expect(
      alice.castAndResolve(alice.spell("Undaunted\nYou gain 1 life.", { cost: "{5}" }), { mana: "{4}" }).zone,
    ).toBe("graveyard");
  },
  { players: 3 },
);

test("702.131a: ascend on a spell gives the blessing as it resolves", ({ game, alice }) => {
  for (let lands = 0; lands < 10; lands += 1) alice.permanent("Land");
  alice.cast(alice.spell("Ascend\nYou gain 1 life."));
  expect(alice.hasCitysBlessing).toBe(false);
  game.resolve();
  expect(alice.hasCitysBlessing).toBe(true);
});

test("702.138b, 702.138c: only a permanent that escaped gets what it escapes with, even by a granted escape", ({
  alice,
}) => {
  const text = "Escape—{5}, Pay 1 life.\n~ escapes with two +1/+1 counters on it.";
  expect(size(alice.castAndResolve(alice.creature("2/2", text, { zone: "hand" })))).toBe("2/2");
  alice.put("battlefield", "Underworld Breach");
  for (const _ of [1, 2, 3]) alice.put("graveyard", "Wastes");
  expect(size(alice.castAndResolve(alice.creature("2/2", text, { zone: "graveyard" })))).toBe("4/4");
});

test("702.160a: a prototyped spell has its other cost, color and size", ({ alice }) => {
  const it = alice.castAndResolve("Goring Warplow", { using: "prototype", mana: "{1}{B}" });
  expect([size(it), it.manaValue, it.colors]).toEqual(["1/1", 2, ["B"]]);
});

test("702.172a, 702.183a: spree and tiered add the cost of each mode, and tiered allows only one", ({ alice }) => {
  alice.castAndResolve(alice.spell("Spree\n+ {1} — You gain 1 life.\n+ {2} — You gain 2 life."), {
    modes: [0, 1],
    mana: "{3}",
  });
  const tiered = alice.spell("Tiered\n• Cure — {0} — You gain 4 life.\n• Cura — {2} — You gain 8 life.");
  alice.addMana("{2}");
  expectIllegal(() => alice.cast(tiered, { modes: [0, 1] }), "700.2");
  alice.castAndResolve(tiered, { modes: [1] });
  expect([alice.life, alice.manaPool]).toEqual([31, ""]);
});

test("702.174a, 702.174b, 702.174d, 702.174e, 702.174f, 702.174g, 702.174h, 702.174i: the chosen opponent gets each gift", ({
  game,
  alice,
  bob,
}) => {
  for (const gift of ["a Food", "a card", "a tapped Fish", "an extra turn", "a Treasure"])
    alice.castAndResolve(alice.spell(`Gift ${gift}\nYou gain 1 life.`), { paying: { gift: 1 } });
  alice.castAndResolve(alice.creature("2/2", "Gift an Octopus", { zone: "hand" }), { paying: { gift: 1 } });
  expect([count(bob, "Food"), count(bob, "Treasure"), bob.cards("hand").length]).toEqual([1, 1, 1]);
  expect(
    tokens(bob)
      .filter((token) => token.is("creature"))
      .map((token) => [size(token), token.tapped]),
  ).toEqual([
    ["1/1", true],
    ["8/8", false],
  ]);
  game.advanceTo("upkeep", alice);
  expect(game.turn).toBe(4);
});

test("702.174j: a spell's gift comes before its other instructions", ({ alice, bob }) => {
  alice.castAndResolve(alice.spell("Gift a Food\nDestroy all artifacts."), { paying: { gift: 1 } });
  expect(count(bob, "Food")).toBe(0);
});

test("702.176a: an impending permanent is no creature until its time counters are gone", ({ game, alice }) => {
  const it = alice.castAndResolve(
    alice.creature("2/2", "Impending 1—{0}", { zone: "hand", cost: "{5}", type: "Enchantment Creature — Avatar" }),
  );
  expect([it.is("creature"), it.counters("time")]).toEqual([false, 1]);
  game.advanceTo("upkeep");
  expect(it.is("creature")).toBe(true);
});

test("702.185c: a spell was warped if it was cast for its warp cost", ({ game, alice, bob }) => {
  alice.creature(
    "2/2",
    "At the beginning of your end step, if a nonland permanent left the battlefield this turn or a spell was warped this turn, you gain 1 life.",
  );
  alice.cast(alice.creature("2/2", "Warp {0}", { zone: "hand" }), { using: "warp" });
  bob.effect("Counter target spell.");
  game.advanceTo("upkeep");
  expect(alice.life).toBe(21);
});

test("702.48c offering: colored mana comes off as that color, any excess as generic, and it is cast like an instant", ({
  game,
  alice,
  defineData,
}) => {
  const goblin = alice.creature("2/2 Goblin", "", { cost: "{1}{R}{G}" });
  const abilities = [{ kind: "keyword", keyword: "offering", filter: { subtypes: ["Goblin"] } }];
  const it = alice.put("hand", defineData("Patron", { types: ["artifact"], manaCost: "{3}{R}{R}", abilities }));
  game.advanceTo("end");
  alice.castAndResolve(it, { using: "offering", mana: "{1}{R}" });
  expect([goblin.zone, it.zone]).toEqual(["graveyard", "battlefield"]);
});

test("702.50b epic: its controller can cast no more spells", ({ alice, bob }) => {
  alice.effect("You gain 1 life.\nEpic");
  expect([alice.canCast(alice.spell("You gain 1 life.")), bob.canCast(bob.spell("You gain 1 life."))]).toEqual([
    false,
    true,
  ]);
});

test("702.60a ripple: cards with its name are cast free, and the rest go under", ({ game, alice }) => {
  game.supplyMana();
  alice.setLibrary(["Surging Sentinels", "Hill Giant"]);
  alice.castAndResolve("Surging Sentinels");
  alice.choose(true);
  alice.choose(true);
  alice.choose(false);
  expect([count(alice, "Surging Sentinels"), alice.cards("library")]).toEqual([2, ["Hill Giant"]]);
});

test("702.99c cipher: the card stays encoded when the creature changes hands, and its new controller casts the copy", ({
  game,
  alice,
  bob,
}) => {
  const elf = alice.creature("2/2", "Haste");
  const it = alice.effect("You gain 3 life.\nCipher");
  alice.choose(true);
  bob.effect("Gain control of target creature.", elf);
  game.advanceTo("precombat main", bob);
  bob.playCombat(elf);
  bob.choose(true);
  bob.choose(true);
  expect([it.zone, bob.life]).toEqual(["exile", 23]);
});
