import {
  cast,
  creature,
  destroy,
  EQUIPMENT,
  effect,
  illegal,
  is,
  keyword,
  permanent,
  size,
  tokens,
  tokensOf,
} from "./testing/kit.ts";

keyword("bloodthirst", "it needs damage to an opponent, not just loss of life", ({ alice, bob }) => {
  effect("Each opponent loses 1 life.");
  is(cast(creature(alice, "Bloodthirst 2", { zone: "hand" })).counters("+1/+1"), 0);
  effect("~ deals 1 damage to any target.", bob);
  is(cast(creature(alice, "Bloodthirst 2", { zone: "hand" })).counters("+1/+1"), 2);
});

keyword("devour", "it gets that many counters for each creature sacrificed", ({ alice }) => {
  const [first, second] = [creature(alice), creature(alice)];
  const it = cast(creature(alice, "Devour 3", { zone: "hand" }));
  alice.choose([first, second]);
  is([it.counters("+1/+1"), first.zone, second.zone], [6, "graveyard", "graveyard"]);
});

keyword("fabricate", "it gets counters or makes Servos", ({ alice }) => {
  const it = cast(creature(alice, "Fabricate 2", { zone: "hand" }));
  alice.choose(true);
  is([size(it), tokens(alice)], ["4/4", []]);
  cast(creature(alice, "Fabricate 1", { zone: "hand" }));
  alice.choose(false);
  is(tokensOf(alice, "artifact", "Servo"), ["1/1 colorless artifact Servo"]);
});

keyword("graft", "a counter may move to a creature that enters", ({ alice }) => {
  const it = cast(creature(alice, "Graft 2", { zone: "hand", size: [0, 0] }));
  const other = cast(creature(alice, "", { zone: "hand" }));
  alice.choose(true);
  is([it, other].map(size), ["1/1", "3/3"]);
});

keyword("modular", "its counters go to an artifact creature when it dies", ({ alice }) => {
  const heir = creature(alice, "", { type: "Artifact Creature — Myr" });
  destroy(cast(creature(alice, "Modular 3", { zone: "hand", size: [0, 0] })));
  alice.choose(true);
  is(heir.counters("+1/+1"), 3);
});

keyword("sunburst", "it gets a counter for each color spent", ({ alice }) => {
  const it = cast(creature(alice, "Sunburst", { zone: "hand", cost: "{4}" }), { mana: "{W}{G}{G}{C}" });
  const relic = cast(permanent(alice, "Artifact", "Sunburst", { zone: "hand", cost: "{3}" }), { mana: "{W}{U}{B}" });
  is([it.counters("+1/+1"), relic.counters("charge")], [2, 3]);
});

keyword("ravenous", "it enters with X counters, and draws from five up", ({ alice }) => {
  const small = cast(creature(alice, "Ravenous", { zone: "hand", cost: "{X}" }), { x: 4, mana: "{4}" });
  is([small.counters("+1/+1"), alice.cards("hand").length], [4, 0]);
  const large = cast(creature(alice, "Ravenous", { zone: "hand", cost: "{X}" }), { x: 5, mana: "{5}" });
  is([large.counters("+1/+1"), alice.cards("hand").length], [5, 1]);
});

keyword("riot", "it gets a counter or haste", ({ alice }) => {
  const grown = cast(creature(alice, "Riot", { zone: "hand" }));
  alice.choose(0);
  const hasty = cast(creature(alice, "Riot", { zone: "hand" }));
  alice.choose(1);
  is([size(grown), grown.has("haste"), size(hasty), hasty.has("haste")], ["3/3", false, "2/2", true]);
});

keyword("unleash", "with its counter it can't block", ({ game, alice, bob }) => {
  const [it, attacker] = [creature(alice, "Unleash", { zone: "hand" }), creature(bob)];
  cast(it);
  alice.choose(true);
  is(size(it), "3/3");
  game.advanceTo("precombat main", bob);
  bob.attack(attacker);
  illegal(() => alice.block([it, attacker]));
});

keyword("evolve", "it grows for a creature with greater power or toughness", ({ alice }) => {
  const it = creature(alice, "Evolve");
  cast(creature(alice, "", { zone: "hand" }));
  is(size(it), "2/2");
  cast(creature(alice, "", { zone: "hand", size: [0, 3] }));
  is(size(it), "3/3");
});

keyword("exploit", "a creature may be sacrificed as it enters", ({ alice }) => {
  const food = creature(alice);
  cast(creature(alice, "Exploit", { zone: "hand" }));
  alice.choose(true);
  alice.choose(food);
  is(food.zone, "graveyard");
});

keyword("living weapon", "it arrives on a Germ", ({ alice }) => {
  cast(permanent(alice, EQUIPMENT, "Living weapon\nEquipped creature gets +1/+1.", { zone: "hand" }));
  is(tokensOf(alice, "Phyrexian", "Germ"), ["1/1 B Phyrexian Germ"]);
});

keyword("for mirrodin!", "it arrives on a Rebel", ({ alice }) => {
  cast(permanent(alice, EQUIPMENT, "For Mirrodin!\nEquipped creature gets +1/+1.", { zone: "hand" }));
  is(tokensOf(alice, "Rebel"), ["3/3 R Rebel"]);
});

keyword("job select", "it arrives on a Hero", ({ alice }) => {
  cast(permanent(alice, EQUIPMENT, "Job select\nEquipped creature gets +1/+1.", { zone: "hand" }));
  is(tokensOf(alice, "Hero"), ["2/2 colorless Hero"]);
});

keyword("offspring", "paying for it makes a 1/1 copy", ({ alice }) => {
  cast(creature(alice, "Offspring {2}\nFlying", { zone: "hand" }), { paying: { offspring: 1 }, mana: "{2}" });
  cast(creature(alice, "Offspring {2}", { zone: "hand" }), { paying: {} });
  is(tokensOf(alice, "Elf", "flying"), ["1/1 colorless Elf flying"]);
});

keyword("squad", "each payment makes a copy", ({ alice }) => {
  cast(creature(alice, "Squad {2}", { zone: "hand" }), { paying: { squad: 2 }, mana: "{4}" });
  is(tokensOf(alice, "Elf"), ["2/2 colorless Elf", "2/2 colorless Elf"]);
});
