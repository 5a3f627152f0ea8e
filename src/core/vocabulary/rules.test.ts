import { keyword, SELF, when } from "../../cards/keywords/shorthand.ts";
import { ALLY, changes, does, every, FOE, GAIN, replaces, rules, tryTerms } from "./testing/board.ts";
import { allowed, termsOf } from "./testing/terms.ts";

const SPELLS = every({ kind: "spell" });
const after =
  (read, ...answers) =>
  (b) => {
    b.use(...answers);
    return read(b);
  };
const life = (b) => b.alice.life;
const canAttack = (b) => allowed(() => b.alice.attack(b.ally));
const canBlock = (b) => {
  b.alice.attack(b.ally, b.host);
  return allowed(() => b.bob.block([b.foe, b.ally]));
};
const mustBlock = (b) => {
  b.alice.attack(b.ally);
  return !allowed(() => b.bob.block());
};
const mustAttack = (b) => !allowed(() => b.alice.attack());
const hit = (b) => {
  b.game.advanceTo("end of combat");
  return b.bob.life;
};
const casts =
  (mana, name = "Legend") =>
  (b) => {
    b.alice.addMana(mana);
    return allowed(() => b.alice.cast(b.alice.put("hand", name)));
  };
const nextTurn =
  (read, ...answers) =>
  (b) => {
    b.use();
    b.game.advanceTo("upkeep");
    for (const answer of answers) b.bob.choose(answer);
    return read(b);
  };
const VOTE = does(
  { do: "vote", words: ["aye", "nay"] },
  { do: "gain life", amount: { amount: "count", of: { ref: "voters", word: "aye" } } },
);
const TAP_ALL = does({ do: "tap", what: every({}) });
const ON_GAIN = when({ event: "gain life" }, [{ do: "draw", count: 1 }]);
const drawn = (b) => b.alice.cards("hand").length;
/** Scenarios show hidden cards anyway, so these must simply leave the cards where they are. */
const showing = (rule) => [
  [does({ do: "draw", count: 1 }), rules("you", { rule })],
  after((b) => [drawn(b), b.alice.cards("library").length]),
  [1, 19],
];

const thrice = (b) => [1, 2, 3].map(() => allowed(() => b.use()));
const FETCH = does(
  { do: "search", filter: { name: "Spark" }, count: 1, as: "found" },
  { do: "move", what: { ref: "saved", name: "found" }, to: "hand" },
);

tryTerms(termsOf("continuous", "rule"), {
  "blocks despite": [
    [
      changes(ALLY, { change: "gain", abilities: [keyword("shadow")] }),
      rules(FOE, { rule: "blocks despite", keyword: "shadow" }),
    ],
    canBlock,
    true,
  ],
  "attacks only with": [
    rules(ALLY, { rule: "attacks only with", others: {}, min: 1 }),
    (b) => [b.alice.canAttack(b.ally), b.alice.canAttack(b.ally, b.host)],
    [false, true],
  ],
  "blocks only with": [rules(FOE, { rule: "blocks only with", others: {}, min: 1 }), canBlock, false],
  "attacks as though hasty": [
    rules(ALLY, { rule: "attacks as though hasty" }),
    (b) => {
      b.ally.summoningSick = true;
      return canAttack(b);
    },
    true,
  ],
  "blocks while tapped": [
    rules(FOE, { rule: "blocks while tapped" }),
    (b) => {
      b.foe.tapped = true;
      return canBlock(b);
    },
    true,
  ],
  "can't phase in": [
    does(
      { do: "select", what: FOE, as: "foe" },
      {
        do: "apply",
        to: { ref: "saved", name: "foe" },
        changes: [{ change: "rule", rule: "can't phase in" }],
        until: "forever",
      },
      { do: "phase out", what: FOE },
    ),
    nextTurn((b) => b.foe.phasedOut),
    true,
  ],
  "can't be turned face up": [
    [
      does({ do: "turn face up", what: every({ status: ["face down"] }) }),
      rules(every({}), { rule: "can't be turned face up" }),
    ],
    (b) => {
      b.foe.faceDown = true;
      b.use();
      return b.foe.faceDown;
    },
    true,
  ],
  "can't be played": [
    rules(every({ zone: "hand" }), { rule: "can't be played" }),
    (b) => b.alice.canPlay(b.alice.put("hand", "Grove")),
    false,
  ],
  "targeted despite hexproof": [
    [
      changes(FOE, { change: "gain", abilities: [keyword("hexproof")] }),
      rules(FOE, { rule: "targeted despite hexproof" }),
    ],
    (b) => {
      b.alice.addMana("{R}{R}");
      return b.alice.canCast(b.alice.put("hand", "Spark"), { targets: [b.foe] });
    },
    true,
  ],
  "can't lose counters": [
    [
      does({ do: "remove counters", on: FOE, counter: "stun", amount: 1 }),
      rules(FOE, { rule: "can't lose counters", counter: "stun" }),
    ],
    (b) => {
      b.foe.addCounters("stun");
      b.use();
      return b.foe.counters("stun");
    },
    1,
  ],
  "can't be host": [
    rules(ALLY, { rule: "can't be host", to: { subtypes: ["Equipment"] } }),
    (b) => {
      const blade = b.alice.put("battlefield", "Blade");
      return [b.ally, b.host].map((one) => allowed(() => blade.attachTo(one)));
    },
    [false, true],
  ],
  "takes no mana": [rules(SPELLS, { rule: "takes no mana" }), casts("{W}{U}"), false],
  "takes any mana": [rules(SPELLS, { rule: "takes any mana", of: "color" }), casts("{R}{C}"), true],
  "can't be made to discard": [
    rules("you", { rule: "can't be made to discard" }),
    (b) => {
      b.alice.put("hand", "Grove");
      b.bob.effect("Each opponent discards a card.");
      return drawn(b);
    },
    1,
  ],
  "foretells in any turn": [
    rules("you", { rule: "foretells in any turn" }),
    (b) => {
      const card = b.alice.spell("Draw a card.\nForetell {1}");
      b.game.advanceTo("upkeep", b.bob);
      b.alice.addMana("{C}{C}");
      b.alice.use(card, "foretell");
      return card.zone;
    },
    "exile",
  ],
  "action cost": [
    rules("you", { rule: "action cost", action: "foretell", amount: -1 }),
    (b) => {
      b.alice.addMana("{C}{C}");
      b.alice.use(b.alice.spell("Draw a card.\nForetell {1}"), "foretell");
      return b.alice.manaPool;
    },
    "{C}",
  ],
  "can't pay life": [
    [{ ...does(GAIN), cost: { actions: [{ do: "pay life", amount: 1 }] } }, rules("you", { rule: "can't pay life" })],
    (b) => b.alice.canActivate(b.host),
    false,
  ],
  "draws from bottom": [
    rules("you", { rule: "draws from bottom" }),
    (b) => {
      b.alice.setLibrary(["Ally", "Foe"]);
      b.alice.draw();
      return b.alice.cards("hand");
    },
    ["Foe"],
  ],
  "keeps mana as colorless": [
    rules("you", { rule: "keeps mana as colorless" }),
    (b) => {
      b.alice.addMana("{G}");
      b.game.advanceTo("end");
      return b.alice.manaPool;
    },
    "{C}",
  ],
  "can't attack": [rules(ALLY, { rule: "can't attack" }), canAttack, false],
  "attack cost": [
    rules(ALLY, { rule: "attack cost", whom: "each opponent", cost: { mana: "{2}" } }),
    (b) => {
      const broke = canAttack(b);
      b.game.supplyMana();
      return [broke, canAttack(b)];
    },
    [false, true],
  ],
  "can't block": [rules(FOE, { rule: "can't block", what: { colors: ["G"] } }), canBlock, false],
  "can't be blocked": [rules(ALLY, { rule: "can't be blocked", by: { colors: ["R"] } }), canBlock, false],
  "blocker count": [rules(ALLY, { rule: "blocker count", min: 3 }), canBlock, false],
  "extra blocks": [
    rules(FOE, { rule: "extra blocks", count: 1 }),
    (b) => {
      b.alice.attack(b.ally, b.host);
      return allowed(() => b.bob.block([b.foe, b.ally], [b.foe, b.host]));
    },
    true,
  ],
  "must block": [rules(FOE, { rule: "must block" }), mustBlock, true],
  "must be blocked": [rules(ALLY, { rule: "must be blocked" }), mustBlock, true],
  "all must block": [
    rules(ALLY, { rule: "all must block" }),
    (b) => {
      b.bob.put("battlefield", "Legend");
      return !canBlock(b);
    },
    true,
  ],
  "must attack": [rules(ALLY, { rule: "must attack" }), mustAttack, true],
  goaded: [rules(ALLY, { rule: "goaded" }), mustAttack, true],
  "can't attack alone": [
    rules(ALLY, { rule: "can't attack alone" }),
    (b) => [canAttack(b), allowed(() => b.alice.attack(b.ally, b.host))],
    [false, true],
  ],
  "can't block alone": [rules(FOE, { rule: "can't block alone" }), canBlock, false],
  "attacks despite defender": [
    changes(
      ALLY,
      { change: "gain", abilities: [keyword("defender")] },
      { change: "rule", rule: "attacks despite defender" },
    ),
    canAttack,
    true,
  ],
  "assigns by toughness": [
    changes(ALLY, { change: "boost", power: 0, toughness: 3 }, { change: "rule", rule: "assigns by toughness" }),
    (b) => canAttack(b) && hit(b),
    15,
  ],
  "may assign as unblocked": [
    rules(ALLY, { rule: "may assign as unblocked" }),
    (b) => {
      canBlock(b);
      hit(b);
      b.alice.choose(true);
      return b.bob.life;
    },
    17,
  ],
  "doesn't untap": [[TAP_ALL, rules(FOE, { rule: "doesn't untap" })], nextTurn((b) => b.foe.tapped), true],
  "may stay tapped": [[TAP_ALL, rules(FOE, { rule: "may stay tapped" })], nextTurn((b) => b.foe.tapped, false), true],
  "untaps with others": [
    [TAP_ALL, rules(ALLY, { rule: "untaps with others" })],
    nextTurn((b) => [b.ally.tapped, b.host.tapped]),
    [false, true],
  ],
  "untap limit": [
    [TAP_ALL, rules("each player", { rule: "untap limit", count: 0, what: {} })],
    nextTurn((b) => b.foe.tapped),
    true,
  ],
  "can't be regenerated": [
    [does({ do: "regenerate", what: FOE }, { do: "destroy", what: FOE }), rules(FOE, { rule: "can't be regenerated" })],
    after((b) => b.foe.zone),
    "graveyard",
  ],
  "can't be sacrificed": [
    [does({ do: "sacrifice", what: ALLY }), rules(ALLY, { rule: "can't be sacrificed" })],
    after((b) => b.ally.zone),
    "battlefield",
  ],
  "can't be beamed up": [
    [
      does({ do: "move", what: every({ types: ["creature"] }), to: "hand", beamUp: true }),
      rules(ALLY, { rule: "can't be beamed up" }),
    ],
    after((b) => [b.ally.zone, b.foe.zone]),
    ["battlefield", "hand"],
  ],
  "two loyalty activations": [
    [{ kind: "activated", cost: { loyalty: 1 }, effects: [] }, rules("self", { rule: "two loyalty activations" })],
    (b) => [1, 2, 3].map(() => allowed(() => b.use())),
    [true, true, false],
  ],
  "ignores lowest roll": [
    [
      does({ do: "roll", sides: 6, as: "roll" }, { do: "gain life", amount: { amount: "saved", name: "roll" } }),
      rules("you", { rule: "ignores lowest roll" }),
    ],
    (b) => {
      b.game.fixRolls(1, 5);
      b.use();
      return b.alice.life;
    },
    25,
  ],
  "wins first flips": [
    [does({ do: "flip", then: [GAIN] }), rules("you", { rule: "wins first flips" })],
    (b) => {
      b.game.fixFlips("lose", "lose");
      b.use();
      b.use();
      return b.alice.life;
    },
    21,
  ],
  "activates with any color": [
    [{ kind: "activated", cost: { mana: "{U}" }, effects: [] }, rules("self", { rule: "activates with any color" })],
    (b) => {
      b.alice.addMana("{R}");
      return allowed(() => b.use());
    },
    true,
  ],
  "activates as though hasty": [
    [{ kind: "activated", cost: { tap: true }, effects: [] }, rules("self", { rule: "activates as though hasty" })],
    (b) => {
      const fresh = b.alice.put("battlefield", "Host", { summoningSick: true });
      return [allowed(() => b.alice.attack(fresh)), allowed(() => b.alice.activate(fresh))];
    },
    [false, true],
  ],
  "can't become suspected": [
    [does({ do: "action", action: "suspect", what: every({}) }), rules("self", { rule: "can't become suspected" })],
    (b) => {
      b.use();
      return [b.host.has("menace"), b.ally.has("menace")];
    },
    [false, true],
  ],
  "may be looked at": [
    rules(every({}), { rule: "may be looked at" }),
    (b) => b.alice.canLookAt(b.bob.put("battlefield", "Foe", { faceDown: true })),
    true,
  ],
  "lethal damage by power": [
    [
      rules(every({}), { rule: "lethal damage by power" }),
      { kind: "static", affects: every({}), changes: [{ change: "boost", power: 0, toughness: 5 }] },
    ],
    (b) => {
      b.spark(b.ally);
      b.game.resolveAll();
      return b.ally.zone;
    },
    "graveyard",
  ],
  "damaged as by wither": [
    rules(every({}), { rule: "damaged as by wither" }),
    (b) => {
      b.spark(b.foe);
      b.game.resolveAll();
      return [b.foe.power, b.foe.damage];
    },
    [1, 0],
  ],
  "ignores legend rule": [
    rules(every({}), { rule: "ignores legend rule" }),
    (b) => {
      const twins = [0, 1].map(() => b.bob.put("battlefield", "Legend"));
      b.game.resolveAll();
      return twins.map(({ zone }) => zone);
    },
    ["battlefield", "battlefield"],
  ],
  unpreventable: [
    [
      does({ do: "damage", to: "you", amount: 2 }),
      replaces({ event: "damage" }, { mod: "prevent" }),
      rules("self", { rule: "unpreventable" }),
    ],
    after(life),
    18,
  ],
  "can't activate": [[does(GAIN), rules("self", { rule: "can't activate" })], (b) => allowed(b.use), false],
  "ability cost": [
    [does(GAIN), rules("self", { rule: "ability cost", amount: 1 })],
    (b) => {
      const broke = allowed(b.use);
      b.alice.addMana("{C}");
      return [broke, allowed(b.use)];
    },
    [false, true],
  ],
  "can't be targeted": [
    rules("you", { rule: "can't be targeted", by: { colors: ["R"] } }),
    (b) => allowed(() => b.spark(b.alice)),
    false,
  ],
  "can't get counters": [
    [does({ do: "add counters", on: FOE, counter: "+1/+1", amount: 1 }), rules(FOE, { rule: "can't get counters" })],
    after((b) => b.foe.power),
    3,
  ],
  "counter limit": [
    [
      does({ do: "add counters", on: FOE, counter: "dream", amount: 9 }),
      rules(FOE, { rule: "counter limit", counter: "dream", max: 7 }),
    ],
    after((b) => b.foe.counters("dream")),
    7,
  ],
  "can't enter": [
    [
      does({ do: "move", what: every({ zone: "graveyard" }), to: "battlefield" }),
      rules(every({ zone: "graveyard" }), { rule: "can't enter" }),
    ],
    (b) => {
      const card = b.alice.put("graveyard", "Legend");
      b.use();
      return card.zone;
    },
    "graveyard",
  ],
  "triggers again": [[does(GAIN), ON_GAIN, rules("self", { rule: "triggers again" })], after(drawn), 2],
  "doesn't trigger": [
    [does(GAIN), ON_GAIN, rules(every(SELF), { rule: "doesn't trigger", on: [{ event: "gain life" }] })],
    after(drawn),
    0,
  ],
  "may play": [
    rules(every({ zone: "graveyard" }), { rule: "may play" }),
    (b) => allowed(() => b.alice.play(b.bob.put("graveyard", "Grove"))),
    true,
  ],
  "can't be cast": [rules(SPELLS, { rule: "can't be cast" }), casts("{W}{U}"), false],
  "can't be countered": [
    [does({ do: "counter", what: SPELLS }), rules(SPELLS, { rule: "can't be countered" })],
    (b) => {
      b.spark(b.alice);
      return after(life)(b);
    },
    18,
  ],
  "as though flash": [
    rules(SPELLS, { rule: "as though flash" }),
    (b) => {
      b.game.advanceTo("end");
      return casts("{W}{U}")(b);
    },
    true,
  ],
  "sorcery timing only": [
    rules(SPELLS, { rule: "sorcery timing only" }),
    (b) => allowed(() => b.spark(b.alice)),
    false,
  ],
  "costs more": [
    rules(SPELLS, { rule: "costs more", mana: "{1}" }),
    (b) => [casts("{W}{U}")(b), casts("{C}")(b)],
    [false, true],
  ],
  "costs less": [
    rules(SPELLS, { rule: "costs less", mana: "{5}" }),
    (b) => [casts("{C}", "Foe")(b), casts("{R}", "Foe")(b)],
    [false, true],
  ],
  "only on X": [
    rules(SPELLS, { rule: "only on X", colors: ["B"] }),
    (b) =>
      ["{C}", "{B}"].map((mana) => {
        b.alice.addMana(mana);
        return b.alice.canCast(b.alice.put("hand", "Stonecoil Serpent"), { x: 1 });
      }),
    [false, true],
  ],
  "costs at least": [
    rules(SPELLS, { rule: "costs at least", amount: 3 }),
    (b) => [casts("{W}{U}")(b), casts("{C}")(b)],
    [false, true],
  ],
  "alternative cost": [rules(SPELLS, { rule: "alternative cost", cost: { mana: "{G}" } }), casts("{G}"), true],
  "can't gain life": [[does(GAIN), rules("you", { rule: "can't gain life" })], after(life), 20],
  "life can't change": [
    [does({ do: "damage", to: "you", amount: 2 }), rules("you", { rule: "life can't change" })],
    after(life),
    20,
  ],
  "can't lose": [
    [does({ do: "set life", amount: 0 }), rules("you", { rule: "can't lose" })],
    after((b) => b.game.over),
    false,
  ],
  "block cost": [rules(FOE, { rule: "block cost", cost: { mana: "{1}" } }), canBlock, false],
  "survives without life": [
    [does({ do: "lose life", amount: 20 }), rules("you", { rule: "survives without life" })],
    after((b) => b.game.over),
    false,
  ],
  "extra vote": [[VOTE, rules("you", { rule: "extra vote" })], after(life, "aye", "aye", "aye"), 23],
  "may vote again": [[VOTE, rules("you", { rule: "may vote again" })], after(life, "aye", true, "aye", "nay"), 22],
  "chooses votes": [
    [VOTE, rules("you", { rule: "chooses votes" })],
    (b) => {
      b.use("aye");
      b.alice.choose("aye");
      return life(b);
    },
    22,
  ],
  "can't win": [[does({ do: "win" }), rules("you", { rule: "can't win" })], after((b) => b.game.over), false],
  "can't play lands": [
    rules("you", { rule: "can't play lands" }),
    (b) => allowed(() => b.alice.play(b.alice.put("hand", "Grove"))),
    false,
  ],
  "can't transform": [
    [does({ do: "transform", what: "self" }), rules("self", { rule: "can't transform" })],
    after((b) => b.host.name),
    "Host",
  ],
  "can't crew": [
    [{ ...does(), cost: { total: { to: "crew", atLeast: 1 } } }, rules(ALLY, { rule: "can't crew" })],
    (b) => allowed(() => b.use()),
    false,
  ],
  "deeper surveil": [
    [does({ do: "action", action: "surveil", amount: 1 }), rules("you", { rule: "deeper surveil", count: 1 })],
    after((b) => b.alice.cards("graveyard").length, ["Wastes", "Wastes"]),
    2,
  ],
  "more devotion": [
    [
      does({ do: "gain life", amount: { amount: "devotion", colors: ["G"] } }),
      rules("you", { rule: "more devotion", count: 2 }),
    ],
    after(life),
    23,
  ],
  "faces choices again": [
    [
      does({ do: "either", options: [[GAIN]], between: "villainous options" }),
      rules("you", { rule: "faces choices again" }),
    ],
    after(life),
    22,
  ],
  "extra lands": [
    rules("you", { rule: "extra lands", count: 1 }),
    (b) => [0, 1, 2].map(() => allowed(() => b.alice.play(b.alice.put("hand", "Grove")))),
    [true, true, false],
  ],
  "can't search": [
    [
      does(
        { do: "search", filter: {}, count: 1, as: "it" },
        { do: "move", what: { ref: "saved", name: "it" }, to: "hand" },
      ),
      rules("you", { rule: "can't search" }),
    ],
    after(drawn),
    0,
  ],
  "spends mana as any color": [rules("you", { rule: "spends mana as any color" }), casts("{C}{G}"), true],
  "reveals draws": [
    [does({ do: "draw", count: 1 }), rules("you", { rule: "reveals draws" })],
    after((b) => b.alice.revealed),
    ["Wastes"],
  ],
  "reveals first draw": [
    [does({ do: "draw", count: 2 }), rules("you", { rule: "reveals first draw" })],
    after((b) => b.alice.revealed),
    ["Wastes"],
  ],
  "sees top card": showing("sees top card"),
  "reveals top card": showing("reveals top card"),
  "reveals hand": showing("reveals hand"),
  "hand size": [[does({ do: "draw", count: 5 }), rules("you", { rule: "hand size", add: -4 })], nextTurn(drawn), 3],
  "draw limit": [[does({ do: "draw", count: 3 }), rules("you", { rule: "draw limit", count: 1 })], after(drawn), 1],
  "spell limit": [
    rules("each player", { rule: "spell limit", count: 1 }),
    (b) => [0, 1].map(() => allowed(() => b.spark(b.alice))),
    [true, false],
  ],
  "attack option": [
    rules(ALLY, {
      rule: "attack option",
      cost: { actions: [{ do: "pay life", amount: 3 }] },
      then: [{ do: "reflexive", body: { effects: [GAIN] } }],
    }),
    (b) => {
      b.alice.attack(b.ally);
      b.alice.choose(true);
      const paid = life(b);
      b.game.resolveAll();
      return [paid, life(b)];
    },
    [17, 18],
  ],
  "doesn't untap for you": [
    [does({ do: "tap", what: every({}) }), rules(every({}), { rule: "doesn't untap for you" })],
    (b) => {
      b.use();
      b.game.advanceTo("upkeep", b.alice);
      return [b.ally.tapped, b.foe.tapped];
    },
    [true, false],
  ],
  "assigns no damage": [
    rules(ALLY, { rule: "assigns no damage" }),
    (b) => {
      b.alice.attack(b.ally, b.host);
      return hit(b);
    },
    19,
  ],
  "attacker limit": [
    [rules("each player", { rule: "attacker limit", count: 1 }), rules(every({}), { rule: "must attack" })],
    (b) => [[], [b.ally, b.host], [b.host]].map((team) => allowed(() => b.alice.attack(...team))),
    [false, false, true],
  ],
  "blocker limit": [
    rules("each player", { rule: "blocker limit", count: 1 }),
    (b) => {
      const team = [b.foe, b.bob.put("battlefield", "Legend")];
      b.alice.attack(b.ally);
      return [team, [b.foe]].map((some) => allowed(() => b.bob.block(...some.map((one) => [one, b.ally]))));
    },
    [false, true],
  ],
  "search limit": [
    [does({ do: "search", filter: { name: "Foe" }, count: 1 }), rules("you", { rule: "search limit", count: 1 })],
    (b) => {
      for (const name of ["Foe", "Ally"]) b.alice.put("library", name);
      b.use();
      return b.game.question;
    },
    undefined,
  ],
  "additional cost": [
    rules(every({ kind: "spell", targeting: "self" }), {
      rule: "additional cost",
      cost: { actions: [{ do: "pay life", amount: 3 }] },
    }),
    (b) => {
      for (const target of [b.host, b.ally]) b.spark(target);
      return b.bob.life;
    },
    17,
  ],
  "may be ended": [
    does({
      do: "apply",
      to: "self",
      changes: [
        { change: "boost", power: 2, toughness: 2 },
        { change: "rule", rule: "may be ended", cost: {} },
      ],
      until: "forever",
    }),
    (b) => {
      b.use();
      b.alice.use(b.host, "end effect");
      return b.host.power;
    },
    1,
  ],
  "crew power": [
    [{ ...does(), cost: { total: { to: "crew", atLeast: 4 } } }, rules(ALLY, { rule: "crew power", add: 2 })],
    after((b) => b.ally.tapped),
    true,
  ],
  "may play, once each turn": [
    rules(every({ zone: "graveyard" }), { rule: "may play", oncePerTurn: true }),
    (b) => {
      b.game.supplyMana();
      return [0, 1].map(() => allowed(() => b.alice.cast(b.alice.put("graveyard", "Spark"), { targets: [b.bob] })));
    },
    [true, false],
  ],
  "must block, on a crowded board": [
    rules(FOE, { rule: "must block", what: ALLY }),
    (b) => {
      const crowd = (player) => Array.from({ length: 6 }, () => player.put("battlefield", "Kicker"));
      crowd(b.bob);
      b.alice.attack(b.ally, ...crowd(b.alice));
      return [b.host, b.ally].map((attacker) =>
        allowed(() => (attacker === b.ally ? b.bob.block([b.foe, attacker]) : b.bob.block())),
      );
    },
    [false, true],
  ],
  "may play, by the permission that the player picks": [
    [
      ["creature", { types: ["creature"] }],
      ["any", {}],
    ].map(([oncePerTurn, spell]) => rules(every({ zone: "graveyard" }), { rule: "may play", oncePerTurn, spell })),
    (b) => {
      b.game.supplyMana();
      b.alice.cast(b.alice.put("graveyard", "Legend"));
      b.alice.choose("any");
      b.game.resolve();
      return ["Spark", "Foe"].map((name) => allowed(() => b.alice.cast(b.alice.put("graveyard", name))));
    },
    [false, true],
  ],
  "can't be copied": [
    [does({ do: "copy", what: SPELLS }), rules(SPELLS, { rule: "can't be copied" })],
    (b) => {
      b.spark(b.bob);
      b.use();
      return b.bob.life;
    },
    18,
  ],
  "unpreventable in combat": [
    [
      rules(ALLY, { rule: "unpreventable in combat" }),
      replaces({ event: "damage" }, { mod: "prevent" }),
      does({ do: "damage", from: ALLY, to: "each opponent", amount: 5 }),
    ],
    (b) => {
      b.use();
      b.alice.attack(b.ally, b.host);
      return hit(b);
    },
    18,
  ],
  "boasts twice": [
    [{ ...does(GAIN), name: "boast", limit: { times: 1, per: "turn" } }, rules("self", { rule: "boasts twice" })],
    thrice,
    [true, true, false],
  ],
  "extra loyalty activation": [
    [{ ...does(GAIN), cost: { loyalty: 0 } }, rules("self", { rule: "extra loyalty activation" })],
    thrice,
    [true, true, false],
  ],
  "activates as an instant": [
    [{ ...does(GAIN), cost: { loyalty: 0 } }, rules("self", { rule: "activates as an instant", name: "loyalty" })],
    (b) => {
      b.game.advanceTo("end");
      return thrice(b);
    },
    [true, false, false],
  ],
  "can't lose life": [
    [does({ do: "lose life", amount: 3 }, GAIN), rules("you", { rule: "can't lose life" })],
    after(life),
    21,
  ],
  "can't be made to sacrifice": [
    [does({ do: "sacrifice", what: ALLY }), rules("you", { rule: "can't be made to sacrifice" })],
    (b) => {
      b.bob.effect("Each player sacrifices all creatures they control.");
      const spared = b.ally.zone;
      b.use();
      return [spared, b.foe.zone, b.ally.zone];
    },
    ["battlefield", "graveyard", "graveyard"],
  ],
  "can't search by own effects": [
    [FETCH, rules("you", { rule: "can't search by own effects" })],
    (b) => {
      const card = b.alice.put("library", "Spark");
      b.use();
      return card.zone;
    },
    "library",
  ],
  "controlled while searching": [
    [
      { ...FETCH, effects: FETCH.effects.map((one) => ({ ...one, who: "each opponent" })) },
      rules("each opponent", { rule: "controlled while searching" }),
    ],
    (b) => {
      const card = b.bob.put("library", "Spark");
      b.use();
      b.alice.choose(card);
      return card.zone;
    },
    "hand",
  ],
  "exiles cards found": [
    [FETCH, rules("you", { rule: "exiles cards found" })],
    (b) => {
      const card = b.alice.put("library", "Spark");
      b.use(card);
      return card.zone;
    },
    "exile",
  ],
  "damaged as by infect": [
    [does({ do: "damage", to: "you", amount: 3 }), rules("you", { rule: "damaged as by infect" })],
    after((b) => [b.alice.life, b.alice.counters("poison")]),
    [20, 3],
  ],
  "skips extra turns": [
    [does({ do: "extra turn" }), rules("you", { rule: "skips extra turns" })],
    nextTurn((b) => b.game.activePlayer === b.bob),
    true,
  ],
  "extra copy": [
    [does({ do: "copy", what: SPELLS }), rules("you", { rule: "extra copy" })],
    (b) => {
      b.alice.cast(b.alice.spell("You gain 1 life."));
      b.use();
      return b.alice.life;
    },
    23,
  ],
  "may equip for free": [
    [{ ...does(GAIN), name: "equip", cost: { mana: "{5}" } }, rules("you", { rule: "may equip for free" })],
    (b) => {
      b.alice.activate(b.host);
      b.game.resolveAll();
      return b.alice.life;
    },
    21,
  ],
  "life for mana": [
    rules("you", { rule: "life for mana", color: "W" }),
    (b) => [casts("{U}")(b), b.alice.life],
    [true, 18],
  ],
  "keeps mana": [
    rules("you", { rule: "keeps mana", type: "G" }),
    (b) => {
      b.alice.addMana("{G}{R}");
      b.game.advanceTo("end");
      return b.alice.manaPool;
    },
    "{G}",
  ],
});
