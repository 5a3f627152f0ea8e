import { describe } from "vitest";
import { EVENT_KINDS } from "../../cards/index.ts";
import { creatureToken, when } from "../../cards/keywords/shorthand.ts";
import { ALLY, does, every, FOE, GAIN, replaces, tryTerms } from "./testing/board.ts";
import { ALL, COMBAT, SPARKED } from "./testing/measures.ts";
import { fieldsOf } from "./testing/terms.ts";

const trial =
  (watcher) =>
  (pattern, times, effects = [], before = () => {}) => [
    [does(...effects), watcher(pattern)],
    (b) => {
      before(b);
      b.game.resolveAll();
      b.use();
      return b.alice.counters("seen");
    },
    times,
  ];
const NOTE = { do: "add counters", on: "you", counter: "seen", amount: 1 };
/** How often a trigger sees the pattern, and how often a replacement effect does. */
const sees = trial((pattern) => when(pattern, [NOTE]));
const stops = trial((pattern) => replaces(pattern, { mod: "instead", effects: [NOTE] }));

const DRAW_TWO = [{ do: "draw", count: 2 }];
const DESTROY = { do: "destroy", what: FOE };
const PING = { do: "damage", to: FOE, amount: 1 };
const MANY_MOVES = [DESTROY, { do: "move", what: ALLY, to: "exile" }, { do: "mill", count: 2 }];
const COUNTERS = [
  { do: "add counters", on: ALL, counter: "ice", amount: 2 },
  { do: "add counters", who: "each opponent", on: FOE, counter: "time", amount: 1 },
];
const tapGrove = (b) => b.alice.activate(b.alice.put("battlefield", "Grove"));
const fight = (b) => {
  b.alice.attack(b.ally);
  b.game.advanceTo("end");
};

describe("kinds of event", () => {
  tryTerms(EVENT_KINDS, {
    move: sees({ event: "move" }, 4, MANY_MOVES),
    destroy: stops({ event: "destroy" }, 1, MANY_MOVES),
    draw: sees({ event: "draw" }, 2, DRAW_TWO),
    cast: sees({ event: "cast" }, 1, [], SPARKED.before),
    copy: [
      [does({ do: "copy", what: every({ kind: "spell" }) }), when({ event: "copy" }, [GAIN])],
      (b) => {
        b.spark(b.bob);
        b.use();
        return b.alice.life;
      },
      21,
    ],
    activate: sees({ event: "activate" }, 2, [], tapGrove),
    target: sees({ event: "target", object: { name: "Ally" } }, 1, [], SPARKED.before),
    attack: sees({ event: "attack" }, 3, [], COMBAT.before),
    block: sees({ event: "block" }, 1, [], COMBAT.before),
    blocked: sees({ event: "blocked" }, 1, [], COMBAT.before),
    unblocked: sees({ event: "unblocked" }, 2, [], COMBAT.before),
    damage: sees({ event: "damage" }, 1, [PING, { do: "lose life", amount: 1 }]),
    "gain life": sees({ event: "gain life" }, 1, [GAIN, { do: "gain life", amount: 0 }]),
    "lose life": sees({ event: "lose life" }, 2, [
      { do: "damage", to: "you", amount: 1 },
      { do: "lose life", amount: 1 },
    ]),
    "add counters": sees({ event: "add counters", object: {} }, 4, COUNTERS),
    "remove counters": sees({ event: "remove counters" }, 1, [
      ...COUNTERS,
      { do: "remove counters", on: ALL, counter: "time", amount: 1 },
    ]),
    tap: sees({ event: "tap" }, 3, [
      { do: "tap", what: FOE },
      { do: "tap", what: ALL },
    ]),
    untap: sees({ event: "untap" }, 1, [
      { do: "tap", what: FOE },
      { do: "untap", what: ALL },
    ]),
    mana: sees({ event: "mana" }, 1, [], tapGrove),
    create: sees({ event: "create" }, 2, [{ do: "create", token: creatureToken(1, [], ["Cat"]), count: 2 }]),
    mill: stops({ event: "mill" }, 1, MANY_MOVES),
    step: sees({ event: "step" }, 1, [], (b) => b.game.advanceTo("beginning of combat")),
    "turn face up": sees({ event: "turn face up" }, 1, [{ do: "turn face up", what: ALL }], (b) =>
      b.bob.put("battlefield", "Legend", { faceDown: true }),
    ),
    transform: sees({ event: "transform" }, 1, [{ do: "transform", what: ALL }]),
    attach: sees({ event: "attach" }, 1, [{ do: "attach", what: every({ name: "Blade" }), to: ALLY }], (b) =>
      b.alice.put("battlefield", "Blade"),
    ),
    sticker: sees({ event: "sticker" }, 1, [{ do: "sticker", on: ALLY }], (b) => b.alice.useStickers("Sheet")),
    action: sees({ event: "action" }, 1, [{ do: "shuffle" }]),
    "lose game": stops({ event: "lose game" }, 1, [{ do: "lose" }]),
  });
});

describe("the fields of a pattern", () => {
  const SEARCHES = ["you", "each opponent"].map((of) => ({ do: "search", filter: { name: "Foe" }, count: 1, of }));
  tryTerms(
    fieldsOf("event", "EventPattern").filter((field) => field !== "event"),
    {
      object: sees({ event: "move", object: { types: ["land"] } }, 2, MANY_MOVES),
      player: sees({ event: "draw", player: "each opponent" }, 1, [{ do: "draw", who: "each player", count: 1 }]),
      source: sees({ event: "damage", source: { name: "Host" } }, 1, [PING], SPARKED.before),
      by: sees({ event: "add counters", by: "each opponent" }, 1, COUNTERS),
      from: sees({ event: "move", from: "battlefield" }, 2, MANY_MOVES),
      notFrom: sees({ event: "move", notFrom: "battlefield" }, 2, MANY_MOVES),
      to: sees({ event: "move", to: "graveyard" }, 3, MANY_MOVES),
      notTo: sees({ event: "move", notTo: "graveyard" }, 1, MANY_MOVES),
      how: sees({ event: "move", how: "destroy" }, 1, MANY_MOVES),
      combat: sees({ event: "damage", combat: true }, 1, [PING], fight),
      counter: sees({ event: "add counters", counter: "ice" }, 3, COUNTERS),
      step: sees({ event: "step", step: "end of combat" }, 1, [], fight),
      name: sees({ event: "action", name: "search own library" }, 1, SEARCHES),
      "name, of a crime": sees({ event: "action", name: "commit a crime" }, 1, [], (b) => {
        for (const target of [b.foe, b.ally]) b.spark(target);
      }),
      tapped: sees(
        { event: "mana", tapped: true },
        1,
        [{ do: "add mana", mana: { mana: "listed", options: [["R"]] } }],
        tapGrove,
      ),
      mana: sees({ event: "mana", mana: "R" }, 0, [], tapGrove),
      manaAbility: sees({ event: "activate", manaAbility: false }, 1, [], tapGrove),
      atLeast: sees({ event: "damage", atLeast: 2 }, 1, [PING], SPARKED.before),
      excess: sees({ event: "damage", excess: true }, 1, [{ do: "damage", to: every({ other: true }), amount: 3 }]),
      byEffect: sees({ event: "tap", byEffect: true }, 1, [{ do: "tap", what: FOE }], tapGrove),
      causedBy: sees({ event: "damage", causedBy: "each opponent" }, 1, [PING], SPARKED.before),
      cause: sees({ event: "damage", cause: { name: "Spark" } }, 1, [PING], SPARKED.before),
      alone: sees({ event: "attack", alone: true }, 0, [], COMBAT.before),
      aloneAgainstPlayer: sees({ event: "attack", aloneAgainstPlayer: true }, 1, [], (b) => b.alice.attack(b.ally)),
      nth: sees({ event: "draw", nth: 2 }, 1, [...DRAW_TWO, ...DRAW_TWO]),
      exceptFirstInDrawStep: sees({ event: "draw", exceptFirstInDrawStep: true }, 2, DRAW_TWO, (b) =>
        b.game.advanceTo("draw", b.alice),
      ),
    },
  );
});
