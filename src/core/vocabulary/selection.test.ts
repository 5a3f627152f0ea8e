import { describe } from "vitest";
import { STATUSES } from "../../cards/index.ts";
import { saved, when } from "../../cards/keywords/shorthand.ts";
import { ALLY, does, every, FOE, tryTerms } from "./testing/board.ts";
import { ALL, CAST, COMBAT, counts, put, SPARKED, STICKERED, truth, worth } from "./testing/measures.ts";
import { fieldsOf, termsOf, wordsOf } from "./testing/terms.ts";

const [YES, NO] = [
  { test: "exists", of: FOE },
  { test: "exists", of: every({ name: "Nobody" }) },
];

const voting = (...answers) => ({ first: [{ do: "vote", words: ["aye", "nay"] }], answers });
/** Alice votes for Ally, and Bob for Foe. */
const SPLIT_VOTE = { first: [{ do: "vote", among: ALL }], answers: ["Ally", "Foe"] };
const afterVote = (of, expected) => [
  [
    does(...voting().first),
    when({ event: "action", name: "finish voting" }, [{ do: "gain life", amount: { amount: "count", of } }]),
  ],
  (b) => {
    b.use("aye", "nay");
    return b.alice.life - 20;
  },
  expected,
];

describe("amounts", () => {
  tryTerms([...termsOf("selection", "amount"), ...wordsOf("selection", "Amount")], {
    "players who have lost": [
      does({ do: "gain life", amount: { amount: "sum", of: [1, "players who have lost"] } }),
      (b) => {
        b.use();
        return b.alice.life;
      },
      21,
    ],
    "mana symbols": [
      does({ do: "gain life", amount: { amount: "mana symbols", color: "G", of: every({}) } }),
      (b) => {
        b.use();
        return b.alice.life;
      },
      21,
    ],
    "unspent mana": [
      does({ do: "gain life", amount: { amount: "unspent mana", color: "G" } }),
      (b) => {
        b.alice.addMana("{G}{G}{R}");
        b.use();
        return b.alice.life;
      },
      22,
    ],
    "kinds of counter": worth({ amount: "kinds of counter", on: FOE }, 2, {
      before: (b) => {
        b.foe.addCounters("oil", 3);
        b.foe.addCounters("time");
      },
    }),
    X: [
      { ...does({ do: "gain life", amount: "X" }), cost: { mana: "{X}" } },
      (b) => {
        b.game.supplyMana();
        b.alice.activate(b.host, { x: 4 });
        b.game.resolve();
        return b.alice.life;
      },
      24,
    ],
    "event amount": [
      [
        does({ do: "damage", to: FOE, amount: 2 }),
        when({ event: "damage" }, [{ do: "gain life", amount: "event amount" }]),
      ],
      (b) => {
        b.use();
        return b.alice.life;
      },
      22,
    ],
    "commander colors": worth("commander colors", 2, { before: (b) => b.alice.put("command", "Legend") }),
    "most alike": worth({ amount: "most alike", quality: "color", among: ALL }, 2, put("Foe")),
    "greatest for one": worth(
      { amount: "greatest for one", of: "each player", value: { amount: "count", of: every({ controller: "each" }) } },
      2,
    ),
    "least for one": worth(
      { amount: "least for one", of: "each player", value: { amount: "stat", stat: "life", of: "each" } },
      7,
      { before: (b) => Object.assign(b.bob, { life: 7 }) },
    ),
    "spells this game": worth({ amount: "spells this game", filter: { name: "Legend" } }, 1, CAST),
    "command zone casts": worth({ amount: "command zone casts", of: every({ name: "Legend" }) }, 1, {
      before: (b) => {
        b.game.supplyMana();
        b.alice.castAndResolve(b.alice.put("command", "Legend"));
      },
    }),
    "commander casts": worth("commander casts", 1, {
      before: (b) => {
        b.game.supplyMana();
        b.alice.cast(b.alice.put("command", "Legend"));
      },
    }),
    "history, of different objects": worth({ amount: "history", of: { event: "damage" }, distinct: true }, 1, {
      first: [1, 1].map((amount) => ({ do: "damage", to: FOE, amount })),
    }),
    "saved, as excess damage": worth({ amount: "saved", name: "n" }, 3, {
      first: [
        { do: "damage", to: FOE, amount: 1 },
        { do: "damage", to: FOE, amount: 5, excessAs: "n" },
      ],
    }),
    count: counts(ALL, 3),
    votes: worth({ amount: "votes", for: FOE }, 1, SPLIT_VOTE),
    stat: worth({ amount: "stat", stat: "power", of: ALL, take: "greatest" }, 3),
    counters: worth({ amount: "counters", on: ALL }, 5, put("Grove", { counters: { ice: 2, time: 3 } })),
    distinct: worth({ amount: "distinct", quality: "creature type", among: ALL }, 3),
    devotion: worth({ amount: "devotion", colors: ["G", "R"] }, 1),
    sum: worth({ amount: "sum", of: [2, 3] }, 5),
    product: worth({ amount: "product", of: [2, 3] }, 6),
    greatest: worth({ amount: "greatest", of: [2, 3] }, 3),
    least: worth({ amount: "least", of: [2, 3] }, 2),
    quotient: worth({ amount: "quotient", of: 7, by: 3, round: "up" }, 3),
    half: worth({ amount: "half", of: 5, round: "up" }, 3),
    history: worth({ amount: "history", of: { event: "damage" }, total: true }, 4, {
      first: [{ do: "damage", to: "each opponent", amount: 4 }],
    }),
    saved: worth({ amount: "saved", name: "n" }, 2, { first: [{ do: "mill", count: 2, as: "n" }] }),
    "times paid": [
      [
        { kind: "extra cost", cost: {}, optional: "kicker", repeatable: true },
        { kind: "cast option", name: "gift", cost: {} },
        {
          kind: "activated",
          cost: {},
          effects: [{ do: "gain life", amount: { amount: "times paid", name: "kicker" } }],
        },
      ],
      (b) => {
        const card = b.alice.put("hand", "Host");
        b.alice.cast(card, { kicked: 3 });
        b.game.resolve();
        b.alice.activate(card);
        b.game.resolve();
        return b.alice.life;
      },
      23,
    ],
    "mana spent": worth({ amount: "mana spent", type: "colors", on: ALL }, 2, CAST),
    stickers: worth({ amount: "stickers", read: "power", on: ALL }, 5, STICKERED),
    if: truth(YES, true),
    party: worth("party", 1),
    "matching stored results": worth("matching stored results", 0),
    "sticker letters": worth({ amount: "sticker letters", letter: "o", on: "self" }, 0),
    "times mutated": worth("times mutated", 0),
    "times activated": worth("times activated", 3, { before: (b) => b.use() }),
    "as cast": worth({ amount: "as cast", of: 5 }, 0),
    "times resolved": worth("times resolved", 3, { before: (b) => b.use() }),
    "secret number": worth({ amount: "greatest for one", of: "each player", value: "secret number" }, 6, {
      first: [{ do: "choose", choice: "number", secret: true }],
      answers: [6],
    }),
    "chosen number": worth("chosen number", 6, { first: [{ do: "choose", choice: "number" }], answers: [6] }),
  });
});

describe("conditions", () => {
  tryTerms(termsOf("selection", "test"), {
    "commander color": truth({ test: "commander color", color: "U" }, true, {
      before: (b) => b.alice.put("command", "Legend"),
    }),
    compare: truth({ test: "compare", left: 2, op: "<", right: 2 }, false),
    exists: truth(NO, false),
    matches: truth({ test: "matches", what: FOE, filter: { colors: ["R"] } }, true),
    among: truth({ test: "among", what: "each opponent", among: "active player" }, false),
    some: truth(
      {
        test: "some",
        of: "each player",
        condition: { test: "exists", of: every({ colors: ["R"], controller: "each" }) },
      },
      true,
    ),
    step: truth({ test: "step", steps: ["precombat main"] }, true),
    "player mark": truth({ test: "player mark", who: "you", mark: "Ring's ability 1" }, true, {
      first: [
        { do: "destroy", what: every({ types: ["creature"], controller: "you" }) },
        { do: "action", action: "be tempted by the Ring" },
      ],
    }),
    "most votes": truth({ test: "most votes", word: "aye" }, false, voting("aye", "nay")),
    "blockers declared": truth({ test: "blockers declared" }, true, COMBAT),
    "chosen word": truth({ test: "chosen word", word: "Dragons" }, false, {
      first: [{ do: "choose", choice: "word", among: ["Khans", "Dragons"] }],
      answers: ["Khans"],
    }),
    time: truth({ test: "time", is: "day" }, false),
    and: truth({ test: "and", of: [YES, NO] }, false),
    or: truth({ test: "or", of: [YES, NO] }, true),
    not: truth({ test: "not", of: NO }, true),
  });
});

describe("references", () => {
  const isBob = (what, more) => truth({ test: "among", what, among: "each opponent" }, true, more);
  const power = (of, expected, more) => worth({ amount: "stat", stat: "power", of }, expected, more);
  /** Foe deals 1 damage to `to`, and Alice gains the power and life of the part of that event. */
  const ofDamage = (to, of, expected) => [
    [
      does({ do: "damage", from: FOE, to, amount: 1 }),
      when(
        { event: "damage" },
        ["power", "life"].map((stat) => ({ do: "gain life", amount: { amount: "stat", stat, of } })),
      ),
    ],
    (b) => {
      b.use();
      return b.alice.life - 20;
    },
    expected,
  ];
  tryTerms([...termsOf("selection", "ref"), ...wordsOf("selection", "Ref")], {
    "chosen permanent": [
      does({ do: "choose", choice: "permanent" }, { do: "tap", what: "chosen permanent" }),
      (b) => {
        b.use(b.foe);
        return [b.foe.tapped, b.ally.tapped];
      },
      [true, false],
    ],
    left: counts({ ref: "left", of: "you" }, 1),
    right: counts({ ref: "right", of: "you" }, 1),
    targets: counts({ ref: "targets", of: every({ kind: "spell" }) }, 1, { before: (b) => b.spark(b.foe) }),
    source: counts({ ref: "source", of: every({ kind: "spell" }) }, 0, { before: (b) => b.spark(b.foe) }),
    history: counts({ ref: "history", of: { event: "cast" } }, 1, CAST),
    attachments: counts(
      { ref: "attachments", of: FOE },
      1,
      put("Charm", (b) => ({ attachedTo: b.foe })),
    ),
    self: power("self", 1),
    you: worth({ amount: "stat", stat: "life", of: "you" }, 20, {
      before: (b) => {
        b.bob.life = 7;
      },
    }),
    attached: power("attached", 3, {
      first: [
        {
          do: "apply",
          to: "self",
          changes: [{ change: "set types", types: ["artifact"], subtypes: ["Equipment"] }],
          until: "forever",
        },
        { do: "attach", what: "self", to: FOE },
      ],
    }),
    "each player": counts("each player", 2),
    "each opponent": counts(every({ controller: "each opponent" }), 1),
    "active player": isBob("active player", { before: (b) => b.game.advanceTo("upkeep") }),
    "defending player": isBob("defending player", COMBAT),
    "chosen player": isBob("chosen player", { first: [{ do: "choose", choice: "player" }], answers: ["Bob"] }),
    monarch: isBob("monarch", { first: [{ do: "become monarch", who: "each opponent" }] }),
    "exiled with self": counts("exiled with self", 1, {
      first: [{ do: "move", what: FOE, to: "exile" }],
      before: (b) => b.bob.put("exile", "Legend"),
    }),
    "put by self": power("put by self", 3, { first: [{ do: "create", token: { token: "copy", of: FOE } }] }),
    "assimilated with self": power("assimilated with self", 4, {
      first: [{ do: "action", action: "assimilate", what: FOE }],
    }),
    "paired with self": power("paired with self", 2, { first: [{ do: "pair", what: "self", with: ALLY }] }),
    "event object": ofDamage(ALLY, "event object", 2),
    "event source": ofDamage(ALLY, "event source", 3),
    "event player": ofDamage("each opponent", "event player", 19),
    "event host": [
      [
        does(
          {
            do: "apply",
            to: "self",
            changes: [{ change: "set types", types: ["artifact"], subtypes: ["Equipment"] }],
            until: "forever",
          },
          { do: "attach", what: "self", to: FOE },
          { do: "tap", what: "self" },
          { do: "attach", what: "self", to: ALLY },
        ),
        when({ event: "tap", object: { is: "self" } }, [{ do: "tap", what: "event host" }]),
      ],
      (b) => {
        b.use();
        return [b.foe.tapped, b.ally.tapped];
      },
      [true, false],
    ],
    "event targets": [
      when({ event: "cast" }, [{ do: "tap", what: "event targets" }]),
      (b) => {
        b.spark(b.foe);
        b.game.resolve();
        return b.foe.tapped;
      },
      true,
    ],
    "graveyard top": worth(
      {
        amount: "stat",
        stat: "power",
        of: { ref: "graveyard top", of: "you", filter: { types: ["creature"] }, count: 1 },
      },
      3,
      { before: (b) => ["Ally", "Foe", "Spark"].map((name) => b.alice.put("graveyard", name)) },
    ),
    "event recipient": ofDamage("each opponent", "event recipient", 19),
    each: worth(0, 6, {
      first: [
        {
          do: "for each",
          of: ALL,
          effects: [{ do: "gain life", amount: { amount: "stat", stat: "power", of: "each" } }],
        },
      ],
    }),
    actor: worth(0, 2, {
      first: [{ do: "gain life", who: "each player", amount: { amount: "count", of: every({ controller: "actor" }) } }],
    }),
    affected: power(ALL, 12, {
      first: [
        {
          do: "apply",
          to: ALL,
          changes: [{ change: "boost", power: { amount: "stat", stat: "power", of: "affected" }, toughness: 0 }],
          until: "forever",
        },
      ],
    }),
    attacked: isBob({ ref: "attacked", of: ALLY }, COMBAT),
    target: [
      {
        kind: "activated",
        cost: {},
        targets: [{ players: "each opponent" }],
        effects: [{ do: "gain life", who: { ref: "target", index: 0 }, amount: 1 }],
      },
      (b) => {
        b.use();
        return b.bob.life;
      },
      21,
    ],
    saved: counts(saved("it"), 3, { first: [{ do: "tap", what: ALL, as: "it" }] }),
    granter: counts({ ref: "granter", id: 0 }, 1),
    "used for": counts({ ref: "used for", keyword: "devour" }, 0),
    rest: counts({ ref: "rest", name: "it" }, 2, {
      first: [
        { do: "select", what: ALL, as: "it" },
        { do: "destroy", what: FOE },
      ],
    }),
    all: counts(every({ zone: "library", owner: "you" }), 20),
    controller: isBob({ ref: "controller", of: FOE }),
    owner: isBob(
      { ref: "owner", of: every({ name: "Grove" }) },
      put("Grove", (b) => ({ controller: b.alice })),
    ),
    "each other player": isBob("each other player"),
    voters: isBob({ ref: "voters", word: "nay" }, voting("aye", "nay")),
    "with votes": power("with votes", 5, SPLIT_VOTE),
    "with most votes": power("with most votes", 3, { ...SPLIT_VOTE, answers: ["Foe", "Foe"] }),
    "opponents who voted with you": afterVote("opponents who voted with you", 0),
    "opponents who voted against you": afterVote("opponents who voted against you", 1),
    "initiative holder": isBob("initiative holder", {
      before: (b) => {
        b.game.initiative = b.bob;
      },
    }),
    "attacking player": truth({ test: "among", what: "attacking player", among: "you" }, true, COMBAT),
    "banded with self": power("banded with self", 1, {
      before: (b) => {
        const hero = b.alice.creature("1/1", "Banding");
        b.alice.attack(b.host, hero, b.ally);
        b.alice.choose([b.host, hero]);
      },
    }),
    opponents: isBob({ ref: "opponents", of: "you" }),
    team: isBob({ ref: "team", of: "each opponent" }),
    host: worth(
      { amount: "stat", stat: "power", of: { ref: "host", of: ALL } },
      3,
      put("Blade", (b) => ({ attachedTo: b.foe })),
    ),
    both: counts({ ref: "both", of: [ALL, FOE, "you"] }, 4),
    where: counts(
      { ref: "where", of: ALL, condition: { test: "matches", what: "each", filter: { controller: "you" } } },
      2,
    ),
    top: counts({ ref: "top", count: 3, of: "each player" }, 6),
    "top until": counts({ ref: "top until", filter: { name: "Foe" } }, 2, {
      before: (b) => ["Foe", "Ally"].map((name) => b.alice.put("library", name)),
    }),
    chosen: counts(saved("it"), 2, {
      first: [{ do: "select", what: { ref: "chosen", from: ALL, count: "any" }, as: "it" }],
      answers: [["Foe", "Ally"]],
    }),
  });
});

describe("statuses", () => {
  const having = (status, expected, more) => counts(every({ status: [status] }), expected, more);
  const NEW = put("Grove", { summoningSick: true });
  tryTerms(STATUSES, {
    "has a nonmana ability": [
      does({ do: "tap", what: every({ status: ["has a nonmana ability"] }) }),
      (b) => {
        b.use();
        return [b.host.tapped, b.ally.tapped];
      },
      [true, false],
    ],
    "double-faced": having("double-faced", 1, { first: [{ do: "transform", what: "self" }] }),
    goaded: having("goaded", 1, { first: [{ do: "action", action: "goad", what: FOE }] }),
    "has a mana ability": having("has a mana ability", 1, put("Grove")),
    "has a {T} ability": having("has a {T} ability", 1, put("Grove")),
    tapped: having("tapped", 1, put("Grove", { tapped: true })),
    attacking: having("attacking", 3, COMBAT),
    blocking: having("blocking", 1, COMBAT),
    blocked: having("blocked", 1, COMBAT),
    unblocked: having("unblocked", 2, COMBAT),
    "face down": having("face down", 1, put("Grove", { faceDown: true })),
    transformed: having("transformed", 1, { first: [{ do: "transform", what: "self" }] }),
    enchanted: having(
      "enchanted",
      1,
      put("Charm", (b) => ({ attachedTo: b.ally })),
    ),
    equipped: having(
      "equipped",
      1,
      put("Blade", (b) => ({ attachedTo: b.ally })),
    ),
    modified: having(
      "modified",
      0,
      put("Charm", (b) => ({ attachedTo: b.ally })),
    ),
    paired: having("paired", 2, { first: [{ do: "pair", what: "self", with: ALLY }] }),
    stickered: having("stickered", 1, STICKERED),
    commander: having("commander", 1, put("Legend", { commander: true })),
    colorless: having("colorless", 1),
    monocolored: having("monocolored", 2, put("Legend")),
    multicolored: having("multicolored", 1, put("Legend")),
    "entered this turn": having("entered this turn", 1, NEW),
    "held since turn began": having("held since turn began", 3, NEW),
    "new since last upkeep": having("new since last upkeep", 1, NEW),
    "was cast": having("was cast", 1, CAST),
    "had to attack": having("had to attack", 1, {
      before: (b) => b.alice.attack(b.ally, b.alice.creature("1/1", "~ attacks each combat if able.")),
    }),
    "X in cost": having("X in cost", 0),
    "has an Adventure": having("has an Adventure", 0),
    "has an Omen": having("has an Omen", 0),
    "single target": having("single target", 0),
    "Phyrexian cost": having("Phyrexian cost", 0),
    "cast out of sorcery time": having("cast out of sorcery time", 0, CAST),
    "even mana value": having("even mana value", 2),
    "odd mana value": having("odd mana value", 1),
    "no abilities": having("no abilities", 2, put("Grove")),
  });
});

describe("numbers that objects and players have", () => {
  const stat = (name, of, expected, more) => worth({ amount: "stat", stat: name, of }, expected, more);
  const changes = [
    { change: "set stats", power: 4, toughness: 5 },
    { change: "boost", power: 2, toughness: 2 },
  ];
  const GROWN = { first: [{ do: "apply", to: FOE, changes, until: "forever" }] };
  const WOUNDED = {
    before: (b) => {
      b.bob.life = 7;
    },
  };
  tryTerms(wordsOf("selection", "Stat"), {
    colors: stat("colors", ALLY, 1),
    "card types": stat("card types", ALLY, 1),
    toxic: stat("toxic", ALLY, 3, {
      first: [1, 2].map((amount) => ({
        do: "apply",
        to: ALLY,
        changes: [{ change: "gain", abilities: [{ kind: "keyword", keyword: "toxic", amount }] }],
        until: "forever",
      })),
    }),
    power: stat("power", FOE, 6, GROWN),
    toughness: stat("toughness", FOE, 7, GROWN),
    "base power": stat("base power", FOE, 4, GROWN),
    "base toughness": stat("base toughness", FOE, 5, GROWN),
    "mana value": stat("mana value", ALLY, 2),
    life: stat("life", "each opponent", 7, WOUNDED),
    "starting life": stat("starting life", "each opponent", 20, WOUNDED),
    speed: stat("speed", "you", 1, { first: [{ do: "speed up" }] }),
    targets: stat("targets", every({ kind: "spell" }), 1, SPARKED),
    "unlocked doors": stat("unlocked doors", ALL, 1, {
      ...put("Attic // Cellar"),
      first: [{ do: "unlock", what: ALL }],
      answers: ["Attic"],
    }),
  });
});

describe("the fields of a filter", () => {
  const finds = (filter, expected, more) => counts(every(filter), expected, more);
  const KICKED = {
    before: (b) => {
      b.game.supplyMana();
      b.alice.cast(b.alice.put("hand", "Kicker"), { kicked: true });
      b.game.resolve();
    },
  };
  tryTerms(fieldsOf("selection", "Filter"), {
    zone: finds({ zone: "library" }, 40),
    kind: finds({ kind: "token" }, 1, put("Grove", { token: true })),
    types: finds({ types: ["land"] }, 1, put("Grove")),
    supertypes: finds({ supertypes: ["legendary"] }, 1, put("Legend")),
    subtypes: finds({ subtypes: ["Elf", "Wizard"] }, 1),
    colors: finds({ colors: ["U"] }, 1, put("Legend")),
    status: finds({ status: ["attacking", "unblocked"] }, 2, COMBAT),
    keywords: finds(
      { keywords: ["enchant"] },
      1,
      put("Charm", (b) => ({ attachedTo: b.foe })),
    ),
    name: finds({ name: "Ally" }, 2, put("Ally")),
    manaCost: finds({ manaCost: "{1}{G}" }, 1, put("Legend")),
    is: finds({ is: FOE }, 1),
    other: finds({ other: true }, 2),
    controller: finds(
      { controller: "you" },
      3,
      put("Grove", (b) => ({ controller: b.alice })),
    ),
    owner: finds(
      { owner: "you" },
      2,
      put("Grove", (b) => ({ controller: b.alice })),
    ),
    counter: finds({ counter: "ice" }, 1, put("Grove", { counters: { ice: 2 } })),
    mark: finds({ mark: "monstrous" }, 1, { first: [{ do: "mark", what: FOE, mark: "monstrous" }] }),
    paid: finds({ paid: "kicker" }, 1, KICKED),
    castFrom: finds({ castFrom: "hand" }, 1, CAST),
    castBy: finds({ controller: "you", kind: "spell", noneOf: [{ castBy: "you" }] }, 1, {
      ...SPARKED,
      first: [
        {
          do: "apply",
          to: every({ kind: "spell", castBy: "each opponent" }),
          changes: [{ change: "control", by: "you" }],
          until: "forever",
        },
      ],
    }),
    chosen: finds({ chosen: "color" }, 1, { first: [{ do: "choose", choice: "color" }], answers: ["R"] }),
    compare: finds({ compare: [{ stat: "power", op: ">=", to: 2 }] }, 2),
    shares: finds({ shares: { quality: "creature type", with: FOE } }, 2, put("Foe")),
    attachedTo: finds(
      { attachedTo: FOE },
      1,
      put("Blade", (b) => ({ attachedTo: b.foe })),
    ),
    attacking: finds({ attacking: "each opponent" }, 3, COMBAT),
    blocking: finds({ blocking: ALLY, name: "Foe" }, 1, COMBAT),
    blockedBy: finds({ blockedBy: FOE }, 1, COMBAT),
    implied: finds({ colors: ["R"], implied: "colors" }, 1),
    history: finds({ history: { event: "damage", source: { is: "self" } } }, 1, {
      first: [
        { do: "damage", to: FOE, amount: 1 },
        { do: "damage", from: FOE, to: ALLY, amount: 1 },
      ],
    }),
    targeting: finds({ kind: "spell", targeting: ALLY }, 1, SPARKED),
    source: finds({ kind: "ability", source: { name: "Host" } }, 1, SPARKED),
    allOf: finds({ allOf: [{ other: true }, { controller: "you" }] }, 1),
    anyOf: finds({ anyOf: [{ colors: ["R"] }, { colors: ["G"] }] }, 2),
    noneOf: finds({ noneOf: [{ colors: ["R"] }, { colors: ["G"] }] }, 1),
  });
});
