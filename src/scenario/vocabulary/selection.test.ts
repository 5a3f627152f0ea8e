import { describe } from "vitest";
import { STATUSES } from "../../cards/index.ts";
import { saved } from "../../cards/keywords/shorthand.ts";
import { ALLY, does, every, FOE, tryTerms } from "./testing/board.ts";
import { termsOf } from "./testing/terms.ts";

/** Alice gains the amount, after some set-up and some earlier effects. */
const worth = (amount, expected, { first = [], before = () => {}, answers = [] } = {}) => [
  does(...first, { do: "gain life", amount }),
  (b) => {
    before(b);
    b.use(...answers);
    return b.alice.life - 20;
  },
  expected,
];
const counts = (of, expected, more) => worth({ amount: "count", of }, expected, more);
const truth = (condition, holds, more) =>
  worth({ amount: "if", condition, then: 1, otherwise: 0 }, Number(holds), more);
const ALL = every({});
const [YES, NO] = [
  { test: "exists", of: FOE },
  { test: "exists", of: every({ name: "Nobody" }) },
];
const put = (name, options) => ({
  before: (b) => b.bob.put("battlefield", name, typeof options === "function" ? options(b) : options),
});
const STICKERED = { first: [{ do: "sticker", on: ALLY }], before: (b) => b.alice.useStickers("Sheet") };
const CAST = {
  before: (b) => {
    b.alice.addMana("{W}{U}");
    b.alice.cast(b.alice.put("hand", "Legend"));
    b.game.resolve();
  },
};

describe("amounts", () => {
  tryTerms(termsOf("selection", "amount"), {
    count: counts(ALL, 3),
    stat: worth({ amount: "stat", stat: "power", of: ALL, take: "greatest" }, 3),
    counters: worth({ amount: "counters", on: ALL }, 5, put("Grove", { counters: { ice: 2, time: 3 } })),
    distinct: worth({ amount: "distinct", quality: "creature type", among: ALL }, 3),
    devotion: worth({ amount: "devotion", colors: ["G", "R"] }, 1),
    sum: worth({ amount: "sum", of: [2, 3] }, 5),
    product: worth({ amount: "product", of: [2, 3] }, 6),
    greatest: worth({ amount: "greatest", of: [2, 3] }, 3),
    least: worth({ amount: "least", of: [2, 3] }, 2),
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
    "times resolved": worth("times resolved", 3, { before: (b) => b.use() }),
    "chosen number": worth("chosen number", 6, { first: [{ do: "choose", choice: "number" }], answers: [6] }),
  });
});

describe("conditions", () => {
  tryTerms(termsOf("selection", "test"), {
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
    "player mark": truth({ test: "player mark", who: "you", mark: "blessed" }, true, {
      first: [{ do: "mark", what: "you", mark: "blessed" }],
    }),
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
  tryTerms(termsOf("selection", "ref"), {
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
    opponents: isBob({ ref: "opponents", of: "you" }),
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
  const COMBAT = {
    before: (b) => {
      b.alice.put("battlefield", "Legend");
      b.alice.attack(b.ally, b.host, b.alice.card("Legend"));
      b.bob.block([b.foe, b.ally]);
    },
  };
  const NEW = put("Grove", { summoningSick: true });
  tryTerms(STATUSES, {
    tapped: having("tapped", 1, put("Grove", { tapped: true })),
    attacking: having("attacking", 3, COMBAT),
    blocking: having("blocking", 1, COMBAT),
    blocked: having("blocked", 1, COMBAT),
    unblocked: having("unblocked", 2, COMBAT),
    "attacked this turn": having("attacked this turn", 3, COMBAT),
    "blocked this turn": having("blocked this turn", 1, COMBAT),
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
    "dealt damage this turn": having("dealt damage this turn", 1, { first: [{ do: "damage", to: FOE, amount: 1 }] }),
    "was cast": having("was cast", 1, CAST),
    "X in cost": having("X in cost", 0),
    "no abilities": having("no abilities", 2, put("Grove")),
  });
});
