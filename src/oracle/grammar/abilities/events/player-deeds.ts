/** Trigger events in which it matters who does the thing: "you tap a creature", "one or more players discard". */

import type { EventPattern, Filter, Ref } from "../../../../cards/index.ts";
import { among, map, oneOf, type Parser, phrase, series, table, use } from "../../../parser/combinators.ts";
import { DIES } from "../../../terms/conditions.ts";
import { all, merge } from "../../../terms/filters.ts";
import { inPassing } from "../../nodes.ts";
import { counterKind } from "../../nouns/numbers.ts";
import { EVENT_PLAYER, type Happening, playerThing } from "./happening.ts";
import { inPlay, occurrence, thingOf } from "./parties.ts";

const kind = map(inPassing(use("description")), ({ filter }) => filter);
const yours = (name: EventPattern["name"]): Happening => ({
  on: [{ event: "action", name, player: "you" }],
  mentions: [],
});
const several = table<Ref>({ "one or more players": "each player", "one or more opponents": "each opponent" });
const YOUR_WALKER: Filter = { types: ["planeswalker"], controller: "you" };
const ATTACKER = playerThing("attacking player");

/** The word "untapped" adds nothing, since no other permanent can be tapped. */
function tapping(object: Filter, batch?: number): Happening {
  return { on: [{ event: "tap", player: "you", object }], batch, mentions: [thingOf({ object, batch })] };
}

function attackOn(attacking: Ref, by: Ref, per: Happening["per"]): Happening {
  return { on: [{ event: "attack", by, object: { attacking } }], batch: 1, per, mentions: [ATTACKER] };
}

export const playerDeed: Parser<Happening> = oneOf<Happening>(
  phrase`you tap an untapped ${kind}`((filter) => tapping(filter)),
  phrase`you tap one or more untapped ${kind}`((filter) => tapping(filter, 1)),
  phrase`you activate (a|an) ${series(among("eternalize", "embalm"), "or")} ability`((names) => ({
    on: names.map((name) => ({ event: "activate", name, player: "you" })),
    mentions: [],
  })),
  phrase`you activate ~ 's ${among("outlast")} ability`((name) => ({
    on: [{ event: "activate", name, player: "you", object: { is: "self" } }],
    mentions: [],
  })),
  phrase`${several} ${table({ discard: "discard", sacrifice: "sacrifice" })} one or more ${kind}`(
    (player, how, object) => ({
      on: [{ event: "move", how, player, object }],
      batch: 1,
      mentions: [],
    }),
  ),
  phrase`a spell or ability an opponent controls causes ${occurrence} to be put into your graveyard from the battlefield`(
    (what) => ({
      on: [{ ...DIES, causedBy: "each opponent", object: merge(what.object, { owner: "you" }) }],
      mentions: [thingOf(what)],
    }),
  ),
  phrase`one or more ${counterKind} counters are put on planeswalkers you control`((counter) => ({
    on: [{ event: "add counters", counter, object: YOUR_WALKER }],
    batch: 1,
    mentions: [],
    hasAmount: true,
  })),
  phrase`a counter is put on ${occurrence}`((what) => ({
    on: [{ event: "add counters", object: inPlay(what.object) }],
    eachCounter: true,
    mentions: [thingOf(what)],
  })),
  phrase`an instant or sorcery spell is cast`(() => {
    const object: Filter = { kind: "spell", anyOf: [{ types: ["instant"] }, { types: ["sorcery"] }] };
    return { on: [{ event: "cast", object }], mentions: [thingOf({ object })] };
  }),
  table<Happening>({
    // A copy of a spell or of a card isn't a card.
    "you play a card": {
      on: [
        { event: "cast", player: "you", object: { kind: "card" } },
        { event: "move", how: "play", player: "you", to: "battlefield" },
      ],
      mentions: [],
    },
    "you pay life": { on: [{ event: "lose life", name: "payment", player: "you" }], mentions: [], hasAmount: true },
    "you become the monarch": yours("become the monarch"),
    "you (win a clash|clash and win)": yours("win a clash"),
    "you visit an attraction": { on: [{ event: "action", name: "visit", player: "you" }], mentions: [] },
    // In a game under way, nothing else has a player shuffle.
    "a spell or ability causes a player to shuffle their library": {
      on: [{ event: "action", name: "shuffle", player: "each player" }],
      mentions: [EVENT_PLAYER],
    },
    "an opponent attacks one or more planeswalkers you control": attackOn(all(YOUR_WALKER), "each opponent", undefined),
    "an opponent attacks a planeswalker you control with one or more creatures": attackOn(
      all(YOUR_WALKER),
      "each opponent",
      "source",
    ),
    "a player attacks one or more of your opponents": attackOn("each opponent", "each player", undefined),
    "an opponent attacks another one of your opponents": attackOn("each opponent", "each opponent", "player"),
    "one or more cards are put into exile from graveyards and/or the battlefield": {
      on: (["graveyard", "battlefield"] as const).map((from) => ({
        event: "move",
        from,
        to: "exile",
        object: { kind: "card" },
      })),
      batch: 1,
      mentions: [],
    },
  }),
);
