/** Trigger events whose subject is an object: "~ attacks", "another creature you control dies". */

import type { ActionName, Amount, Condition, EventPattern, Filter, Ref } from "../../../../cards/index.ts";
import { isAfter, opening } from "../../../parser/boundaries.ts";
import { list, map, oneOf, optional, type Parser, phrase, table, use } from "../../../parser/combinators.ts";
import { both, compare, numbering } from "../../../terms/conditions.ts";
import { all, isStackKind, merge, not } from "../../../terms/filters.ts";
import type { Thing } from "../../../tree/meanings.ts";
import { inPassing, introducing } from "../../nodes.ts";
import { described } from "../../nouns/determiners.ts";
import { counterKind, manaType, number, ordinal } from "../../nouns/numbers.ts";
import { someone } from "../../nouns/players.ts";
import { ACTIVATED, anyHappening, EVENT_PLAYER, type Happening, playerThing } from "./happening.ts";
import { move, moveOf } from "./moves.ts";
import { dealer, inPlay, occurrence, orMore, type Party, party, recipient, thingOf } from "./parties.ts";

type Subject = Party & { readonly object: Filter };
/** A verb phrase, waiting for its subject. */
type Verb = (subject: Subject) => Happening | undefined;

/** Beside another object, the subject is "it" and the other is "that creature". */
function withOther(subject: Thing, other: Thing): Thing[] {
  const isRival = other.sort === "object" && subject.ref !== "self" && other.ref !== "self";
  return [other, isRival ? { ...subject, filter: { controller: subject.filter?.controller } } : subject];
}

function happensTo(pattern: EventPattern, ...others: readonly Thing[]): Verb {
  return (subject) => ({
    on: [{ ...pattern, object: merge(subject.object, pattern.object) }],
    batch: subject.batch,
    mentions: [...others, thingOf(subject)],
    hasAmount: subject.batch !== undefined,
  });
}

function moves(pattern: EventPattern, fromAnywhere = false): Verb {
  return (subject) => {
    const on = fromAnywhere
      ? { ...pattern, object: merge(subject.object, pattern.object) }
      : moveOf(pattern, subject.object);
    const thing = thingOf({ ...subject, object: on.object });
    return { on: [on], batch: subject.batch, mentions: [thing], hasAmount: subject.batch !== undefined };
  };
}

/** 509.3: once for each such creature on the other side, unless the words are "one or more". */
function meets(event: "block" | "blocked", other: Subject): Verb {
  return (subject) =>
    other.batch && !subject.named
      ? undefined
      : {
          on: [{ event, object: subject.object, source: other.object }],
          batch: other.batch ?? subject.batch,
          mentions: withOther(thingOf(subject), thingOf(other, "event source")),
        };
}

export const damageKind: Parser<boolean | undefined> = optional(table({ combat: true, noncombat: false }));

function deals(combat: boolean | undefined, to: Party | undefined, atLeast: number | undefined): Verb {
  return (subject) => {
    const pattern: EventPattern = {
      event: "damage",
      source: dealer(subject),
      ...recipient(to),
      combat,
      atLeast,
    };
    const source = thingOf(subject, "event source");
    const mentions = to ? withOther(source, thingOf(to)) : [source];
    const base = { on: [pattern], mentions, hasAmount: true };
    if (atLeast && !to) return undefined;
    if (subject.batch && to?.batch === 1 && !to.object) return { ...base, batch: subject.batch, acrossPlayers: true };
    if (subject.batch)
      return to?.batch || (to?.object && !to.named && !to.player) ? undefined : { ...base, batch: subject.batch };
    if (to && !to.batch) return base;
    // One source deals all of its simultaneous damage as one event.
    return subject.named && !to ? { ...base, batch: 1 } : { ...base, batch: 1, per: "source" };
  };
}

function isDealt(combat: boolean | undefined, by: Subject | undefined): Verb {
  return (subject) => ({
    on: [{ event: "damage", object: subject.object, combat, source: dealer(by) }],
    batch: by && !by.batch ? subject.batch : 1,
    per: subject.named || subject.batch || (by && !by.batch) ? undefined : "object",
    mentions: [thingOf(subject)],
    hasAmount: true,
  });
}

const controlledBy = optional(
  phrase`${oneOf<Ref>(someone, table({ you: "you" }))} control(s)`((controller): Filter => ({ controller })),
);

/** "a spell or ability an opponent controls". */
export const targeter: Parser<Filter> = oneOf<Filter>(
  phrase`a spell or ability ${controlledBy}`((whose) => whose ?? {}),
  phrase`(a|an) ${inPassing(use("description"))}`(({ filter }) => (isStackKind(filter) ? filter : undefined)),
);

export function targeting(source: Filter): Thing {
  return { ref: "event source", sort: "object", filter: { kind: "spell", ...source } };
}

const DEFENDER = playerThing("defending player");

/** Whom a creature attacks, as a filter for the attacker. */
export interface Defender {
  readonly filter: Filter;
  readonly mentions: readonly Thing[];
  /** Given where more than one could be attacked so. */
  readonly any?: "player" | "permanent" | undefined;
}

export const attacked: Parser<Defender> = oneOf<Defender>(
  phrase`the player with the most life or tied for most life`(() => {
    const most: Amount = { amount: "stat", stat: "life", of: "each player", take: "greatest" };
    const condition = compare({ amount: "stat", stat: "life", of: "each" }, "=", most);
    return {
      filter: { attacking: { ref: "where", of: "each player", condition } },
      mentions: [EVENT_PLAYER],
      any: "player",
    };
  }),
  map(party, ({ object, player, batch, named }) => {
    if (batch) return undefined;
    const of = [...(player ? [player] : []), ...(object ? [all(object)] : [])];
    const attacking: Ref = of.length === 1 ? (of[0] as Ref) : { ref: "both", of };
    const mentions = player && player !== "you" && !object ? [EVENT_PLAYER] : [];
    return {
      filter: { attacking },
      mentions,
      any: named || player === "you" ? undefined : object ? "permanent" : "player",
    };
  }),
);

export const forMana: Parser<EventPattern> = oneOf<EventPattern>(
  phrase`for mana`(() => ({ event: "mana", tapped: true })),
  // After "the chosen color", the text may go on to "that color".
  introducing<EventPattern>(
    table({
      "for mana of the chosen color": {
        value: { event: "mana", tapped: true, mana: "chosen color" },
        roles: { color: { ref: "self", sort: "object" } },
      },
    }),
  ),
  phrase`for ${manaType}`((mana) => ({ event: "mana", tapped: true, mana })),
);

const action = (name: ActionName): Verb => happensTo({ event: "action", name });

const verb: Parser<Verb> = oneOf<Verb>(
  // A granted ability exists only on the battlefield, so it sees its object being exiled only from there.
  phrase`${move} ${isAfter("from anywhere")}`((pattern, fromAnywhere, { types }) =>
    moves(types.length === 0 && pattern.to === "exile" ? { from: "battlefield", ...pattern } : pattern, fromAnywhere),
  ),
  table<Verb>({
    "attack(s)": happensTo({ event: "attack" }),
    "attacks alone": happensTo({ event: "attack", alone: true }),
    "attacks a player alone": happensTo({ event: "attack", aloneAgainstPlayer: true }, DEFENDER),
    "attacks and isn't blocked": happensTo({ event: "unblocked" }, DEFENDER),
    "block(s)": happensTo({ event: "block" }),
    "become(s) blocked": happensTo({ event: "blocked" }),
    "become(s) tapped": happensTo({ event: "tap" }),
    "become(s) untapped": happensTo({ event: "untap" }),
    "is turned face up": happensTo({ event: "turn face up" }),
    transforms: happensTo({ event: "transform" }),
    "becomes monstrous": action("monstrosity"),
    "becomes renowned": action("renowned"),
    fights: action("fight"),
    mutates: action("mutate"),
    "becomes saddled": action("saddled"),
    explores: action("explore"),
    "explores a land card": action("explore a land card"),
    "explores a nonland card": action("explore a nonland card"),
    connives: action("connive"),
    "phase(s) in": action("phase in"),
    "phase(s) out": action("phase out"),
  }),
  // The face that has the ability is the one that the permanent has just turned to.
  phrase`transforms into ~`(() => happensTo({ event: "transform" })),
  phrase`are put into exile from your library and/or your graveyard`(
    () =>
      (subject: Subject): Happening | undefined =>
        anyHappening(
          (["library", "graveyard"] as const).map((from) =>
            moves({ event: "move", to: "exile", from, object: { owner: "you" } })(subject),
          ),
        ),
  ),
  phrase`enter under an opponent's control without being played`(() =>
    moves({
      event: "move",
      to: "battlefield",
      object: { controller: "each opponent", ...not({ history: { event: "move", how: "play" } }) },
    }),
  ),
  phrase`transforms into ${opening("a|an", occurrence)}`(({ object }) => happensTo({ event: "transform", object })),
  phrase`deals exactly ${number} damage to ${party}`((size, to) => (subject: Subject): Happening | undefined => {
    const found = deals(undefined, to, undefined)(subject);
    return found && { ...found, while: compare("event amount", "=", size) };
  }),
  phrase`becomes level ${number}`((level) => action(`level ${level}`)),
  phrase`attack(s) ${attacked}`(({ filter, mentions }) => (subject: Subject): Happening | undefined => {
    const found = happensTo({ event: "attack", object: filter }, ...mentions)(subject);
    return found && subject.batch && mentions.length > 0 ? { ...found, per: "player" } : found;
  }),
  phrase`block(s) ${occurrence}`((other) => meets("block", other)),
  phrase`become(s) blocked by ${occurrence}`((other) => meets("blocked", other)),
  phrase`blocks or becomes blocked by ${occurrence}`(
    (other) =>
      (subject: Subject): Happening | undefined =>
        anyHappening([meets("block", other)(subject), meets("blocked", other)(subject)]),
  ),
  phrase`deal(s) ${optional(orMore)} ${damageKind} damage ${optional(phrase`to ${party}`((to) => to))}`(
    (atLeast, combat, to) => deals(combat, to, atLeast),
  ),
  phrase`(is|are|'s) dealt ${damageKind} damage ${optional(phrase`by ${occurrence}`((by) => by))}`(isDealt),
  phrase`is dealt ${orMore} damage`((least) => (subject: Subject): Happening | undefined => {
    const found = isDealt(undefined, undefined)(subject);
    return found && { ...found, while: compare("event amount", ">=", least) };
  }),
  introducing<Verb>(
    phrase`(is|are) dealt excess ${damageKind} damage`((combat) => ({
      value(subject: Subject): Happening | undefined {
        const found = isDealt(combat, undefined)(subject);
        return found && { ...found, on: found.on.map((one) => ({ ...one, excess: true })) };
      },
      roles: { excess: { ref: "event object", sort: "object" } },
    })),
  ),
  phrase`${table({ "crews a vehicle": ["crew"], "saddles a mount or crews a vehicle": ["saddle", "crew"] })}`(
    (names) =>
      (subject: Subject): Happening => ({
        on: names.map((name) => ({
          event: "action",
          name,
          object: subject.object,
          ...(name === "saddle" && { source: { subtypes: ["Mount"] } }),
        })),
        mentions: [
          { ref: "event source", sort: "object", filter: { subtypes: ["Mount", "Vehicle"] } },
          thingOf(subject),
        ],
      }),
  ),
  phrase`become(s) the target of ${targeter}`(
    (source) =>
      (subject: Subject): Happening | undefined =>
        happensTo({ event: "target", source }, targeting(source))({ ...subject, object: inPlay(subject.object) }),
  ),
  introducing<Verb>(
    phrase`exploits ${occurrence}`((victim) => ({
      value: (subject: Subject): Happening => ({
        on: [{ event: "move", how: "sacrifice", name: "exploit", source: subject.object, object: victim.object }],
        mentions: withOther(thingOf(subject, "event source"), thingOf(victim)),
      }),
      roles: { exploited: thingOf(victim) },
    })),
  ),
  phrase`is tapped ${forMana}`((pattern) => happensTo(pattern)),
  phrase`becomes unattached from ${occurrence}`(
    (host) =>
      (subject: Subject): Happening => ({
        on: [{ event: "action", name: "lose an attachment", source: subject.object, object: host.object }],
        mentions: withOther(thingOf(subject, "event source"), thingOf(host)),
      }),
  ),
  phrase`becomes attached to ${occurrence}`(
    (host) =>
      (subject: Subject): Happening => ({
        on: [{ event: "attach", source: subject.object, object: host.object }],
        mentions: withOther(thingOf(subject, "event source"), thingOf(host)),
      }),
  ),
);

/** "Blocks or becomes blocked by a creature" is one phrase, whose object belongs to both verbs. */
const verbs = oneOf<readonly Verb[]>(
  map(verb, (one) => [one]),
  list(verb, "or"),
);

function alongWith(filter: Filter, least: number): Condition {
  return numbering(all(merge(filter, { status: ["attacking"] })), { op: ">=", to: least });
}

export const objectEvent: Parser<Happening> = oneOf<Happening>(
  phrase`${occurrence} ${verbs}`((subject, found) => anyHappening(found.map((one) => one(subject)))),
  phrase`${occurrence} and ${orMore} ${described} attack`((subject, least, { filter }) => {
    const found = subject.named?.ref === "self" ? happensTo({ event: "attack" })(subject) : undefined;
    return found && { ...found, while: alongWith(filter, least) };
  }),
  phrase`one or more ${optional(counterKind)} counters are put on ${occurrence}`((counter, subject) => {
    const found = happensTo({ event: "add counters", counter })(subject);
    return found && { ...found, hasAmount: true };
  }),
  phrase`the ${oneOf(ordinal, table({ eleventh: 11, twelfth: 12 }))} ${counterKind} counter is put on ~`(
    (nth, counter) => {
      const now: Amount = { amount: "counters", counter, on: "self" };
      return {
        on: [{ event: "add counters", counter, object: { is: "self" } }],
        while: both(compare(now, ">=", nth), compare(now, "<", { amount: "sum", of: [nth, "event amount"] })),
        mentions: [{ ref: "self", sort: "object" }],
      };
    },
  ),
  phrase`a ${counterKind} counter is put on ${occurrence}`((counter, subject) => {
    const found = subject.batch ? undefined : happensTo({ event: "add counters", counter })(subject);
    return found && { ...found, eachCounter: true };
  }),
  phrase`an ability of ${occurrence} is activated , if it isn't a mana ability`(({ object }) => ({
    on: [{ event: "activate", object, manaAbility: false }],
    mentions: [ACTIVATED],
  })),
  phrase`the final chapter ability of ${occurrence} resolves`((saga) => action("finish a final chapter")(saga)),
  table<Happening>({
    "a spell or ability you control counters a spell": {
      on: [{ event: "move", how: "counter", causedBy: "you" }],
      mentions: [],
    },
    "a spell you've cast is countered": {
      on: [{ event: "move", how: "counter", object: { castBy: "you" } }],
      mentions: [],
    },
  }),
  phrase`the last ${counterKind} counter is removed from ~`((counter) => ({
    on: [{ event: "remove counters", counter, object: { is: "self" } }],
    while: compare({ amount: "counters", counter, on: "self" }, "=", 0),
    mentions: [{ ref: "self", sort: "object" }],
  })),
  phrase`${party} becomes the target of ${targeter}`((to, source) =>
    to.player
      ? {
          on: [{ event: "target", source, player: to.player, object: to.object && inPlay(to.object) }],
          batch: to.batch,
          mentions: [targeting(source)],
        }
      : undefined,
  ),
);
