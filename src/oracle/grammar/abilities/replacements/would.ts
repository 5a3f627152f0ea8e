/** The events that a replacement effect watches for: what follows "if" or "the next time". */

import type { EventPattern, Filter } from "../../../../cards/index.ts";
import { isAfter } from "../../../parser/boundaries.ts";
import { flag, map, oneOf, optional, type Parser, phrase, table, use } from "../../../parser/combinators.ts";
import { DIES } from "../../../terms/conditions.ts";
import { merge, not } from "../../../terms/filters.ts";
import type { Thing } from "../../../tree/meanings.ts";
import { inPassing, introducing } from "../../nodes.ts";
import { counterKind } from "../../nouns/numbers.ts";
import { ENTERS, moveOf, putInto } from "../events/moves.ts";
import { damageKind, forMana } from "../events/objects.ts";
import { dealer, objectParty, orMore, type Party, party, playerParty, recipient, thingOf } from "../events/parties.ts";

interface Watched {
  readonly on: EventPattern;
  readonly parts: readonly Thing[];
  readonly thisTurn?: true;
}

/** A replacement looks at events one by one, whatever the number of the noun. */
function single(found: Party | undefined, role?: "event source"): Thing[] {
  return found ? [thingOf({ ...found, batch: undefined }, role)] : [];
}

const leaving = oneOf<EventPattern>(
  table<EventPattern>({
    die: DIES,
    "leave the battlefield": { event: "move", from: "battlefield" },
    "be destroyed": { event: "destroy" },
  }),
  phrase`be put ${putInto}`((pattern) => pattern),
);

const tokens = phrase`one or more ${inPassing(use("description"))}`(({ filter }) =>
  filter.kind === "token" ? filter : undefined,
);

const counters = phrase`one or more ${optional(counterKind)} counters`((counter) => ({ counter }));
/** In "to you and/or one or more creatures", one amount is shared among the recipients, which no replacement can express. */
const to = optional(phrase`to ${party}`((found) => (found.batch && found.object && found.player ? undefined : found)));
const thisTurn = flag("this turn");

function created(object: Filter, more: Partial<EventPattern>): Watched {
  return { on: { event: "create", object, ...more }, parts: [] };
}

function damage(source: Party | undefined, target: Party | undefined, more: Partial<EventPattern>): Watched {
  return {
    on: { event: "damage", source: dealer(source), ...recipient(target), ...more },
    parts: [...single(target), ...single(source, "event source")],
  };
}

const playerWould = table<EventPattern>({
  "draw a card": { event: "draw" },
  "draw a card except the first one (you|they) draw in each of (your|their) draw steps": {
    event: "draw",
    exceptFirstInDrawStep: true,
  },
  "draw one or more cards": { event: "action", name: "draw cards", atLeast: 1 },
  "draw two or more cards": { event: "action", name: "draw cards", atLeast: 2 },
  "get one or more {e}": { event: "add counters", counter: "energy" },
  "gain life": { event: "gain life" },
  proliferate: { event: "action", name: "start to proliferate" },
  "lose life": { event: "lose life" },
  "mill one or more cards": { event: "mill" },
  "lose the game": { event: "lose game" },
});

const watched = oneOf<Watched>(
  phrase`${objectParty} would ${leaving} ${isAfter("from anywhere")}`((what, pattern, fromAnywhere) => {
    const isPlain = pattern.event === "destroy" || fromAnywhere || what.named;
    const on = isPlain ? { ...pattern, object: merge(what.object, pattern.object) } : moveOf(pattern, what.object);
    return what.object.kind === "spell" ? undefined : { on, parts: single(what) };
  }),
  phrase`${objectParty} would enter and it wasn't cast`((what) => ({
    on: { ...ENTERS, object: merge(what.object, not({ status: ["was cast"] })) },
    parts: single(what),
  })),
  phrase`${objectParty} would enter [the battlefield] under an opponent's control`((what) => ({
    on: { ...ENTERS, object: merge(what.object, { controller: "each opponent" }) },
    parts: single(what),
  })),
  phrase`${playerParty} would get ${counters}`(({ player }, { counter }) => ({
    on: { event: "add counters", counter, player },
    parts: [],
  })),
  phrase`${playerParty} would ${playerWould}`((who, pattern) => ({
    on: { ...pattern, player: who.player },
    parts: single(who),
  })),
  phrase`${objectParty} would deal ${optional(orMore)} ${damageKind} damage ${to}`((source, atLeast, combat, target) =>
    damage(source, target, { combat, atLeast }),
  ),
  phrase`${objectParty} would deal ${damageKind} damage this turn to ${party}`((source, combat, target) => ({
    ...damage(source, target, { combat }),
    thisTurn: true,
  })),
  phrase`${damageKind} damage would be dealt ${to}`((combat, target) => damage(undefined, target, { combat })),
  phrase`${tokens} would be created ${flag("under your control")}`((object, yours) =>
    created(object, { player: yours ? "you" : undefined }),
  ),
  phrase`an effect would create ${tokens} ${flag("under your control")}`((object, yours) =>
    created(object, { player: yours ? "you" : undefined, byEffect: true }),
  ),
  phrase`${playerParty} would create ${tokens}`(({ player }, object) => created(object, { player })),
  phrase`${counters} would be put on ${party}`(({ counter }, target) => ({
    on: { event: "add counters", counter, ...recipient(target) },
    parts: single(target),
  })),
  phrase`${oneOf<Partial<EventPattern>>(
    table({ "an effect": { byEffect: true } }),
    map(playerParty, ({ player }) => ({ by: player })),
  )} would put ${counters} on ${oneOf<Party>(
    party,
    phrase`${objectParty} or on yourself`(({ object }) => ({ object, player: "you" })),
  )}`((who, { counter }, target) => ({
    on: { event: "add counters", counter, ...recipient(target), ...who },
    parts: single(target),
  })),
  phrase`${playerParty} tap(s) ${objectParty} ${forMana}`(({ player }, what, pattern) => ({
    on: { ...pattern, player, object: what.object },
    parts: single(what),
  })),
  phrase`${objectParty} is tapped ${forMana}`((what, pattern) => ({
    on: { ...pattern, object: what.object },
    parts: single(what),
  })),
  phrase`${objectParty} is tapped for two or more mana`((what) => ({
    on: { event: "mana", tapped: true, atLeast: 2, object: what.object },
    parts: single(what),
  })),
);

export const would: Parser<{ readonly on: EventPattern; readonly thisTurn: boolean }> = introducing(
  // The replaced event hides the parts of any event that triggered the ability.
  phrase`${watched} ${thisTurn}`(({ on, parts, thisTurn: within = false }, after) => ({
    value: { on, thisTurn: within || after },
    hides: "event",
    mentions: parts,
    thatMuch: "event amount",
  })),
);
