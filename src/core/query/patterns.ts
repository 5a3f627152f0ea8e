import type { EventKind, EventPattern } from "../../cards/index.ts";
import { isDiscardedUnseen, manaProducedBy } from "../events/kinds.ts";
import { currentOrLastKnown } from "../information.ts";
import { playerAt, teamOf } from "../players.ts";
import type { ObjectInformation, PastEvent, PlayerId } from "../state.ts";
import { chosenFor, includes, type Query } from "./query.ts";

const LOOKING_BACK: readonly EventPattern["name"][] = ["phase out", "lose an attachment", "leave the game"];

/** 603.10: whether the pattern is about the game as it was just before the event. */
export function looksBack(pattern: EventPattern): boolean {
  if (pattern.event === "lose game" || LOOKING_BACK.includes(pattern.name)) return true;
  if (pattern.event !== "move") return false;
  if (pattern.how === "sacrifice" || pattern.how === "destroy" || pattern.how === "counter") return true;
  if ((pattern.to === "hand" || pattern.to === "library") && (pattern.from === "exile" || pattern.from === "stack"))
    return true;
  return pattern.from === "battlefield" || (pattern.from === "graveyard" && pattern.to !== "battlefield");
}

export function subjectOf(pattern: EventPattern, event: PastEvent): ObjectInformation | undefined {
  return looksBack(pattern) || isDiscardedUnseen(event) ? event.was : event.subject;
}

/** The kinds of event that happen to either an object or a player. */
const TO_EITHER: readonly EventKind[] = ["damage", "target", "attach", "add counters", "remove counters"];

/** The fields by which a pattern can narrow an event. Each kind of event has only some of them. */
type Details = Partial<
  Pick<EventPattern, "from" | "to" | "how" | "counter" | "step" | "name"> &
    Record<
      "combat" | "tapped" | "manaAbility" | "byEffect" | "alone" | "aloneAgainstPlayer" | "firstInDrawStep" | "pair",
      boolean
    >
> & { readonly by?: PlayerId };

/** Whether it is the right sort of event, whoever and whatever it involves. */
export function matchesShape(pattern: EventPattern, event: PastEvent): boolean {
  if (event.kind === "action" && event.name === "leave the game")
    return pattern.event === "move" && pattern.from === "battlefield" && !pattern.to && !pattern.how;
  if (pattern.event !== event.kind || (event.furtherCard && looksBack(pattern))) return false;
  const details: Details = event;
  for (const field of ["from", "to", "how", "counter", "step", "name"] as const) {
    if (pattern[field] !== undefined && pattern[field] !== details[field]) return false;
  }
  for (const field of ["combat", "tapped", "manaAbility", "byEffect", "alone", "aloneAgainstPlayer"] as const) {
    if (pattern[field] !== undefined && pattern[field] !== (details[field] ?? false)) return false;
  }
  if ((pattern.notFrom && pattern.notFrom === details.from) || (pattern.notTo && pattern.notTo === details.to))
    return false;
  if (pattern.atLeast !== undefined && (event.amount ?? 0) < pattern.atLeast) return false;
  if (pattern.excess && !event.excess) return false;
  if (pattern.exceptFirstInDrawStep && details.firstInDrawStep) return false;
  const pairing = event.kind === "block" || event.kind === "blocked";
  return !pairing || (pattern.source !== undefined) === (details.pair ?? false);
}

/** A step is the whole team's (805.4), and so is losing the game (810.8a). */
const OF_A_TEAM: readonly EventKind[] = ["step", "lose game"];

/** The players of the event whom the pattern is about. */
export function playersMeant(query: Query, { player: wanted }: EventPattern, { kind, player }: PastEvent): PlayerId[] {
  if (player === undefined) return [];
  const players = OF_A_TEAM.includes(kind) ? teamOf(query.view.state, player) : [player];
  if (!wanted) return players;
  // 800.4j: once its player has left, a step is nobody's.
  if (kind === "step" && playerAt(query.view.state, player).lost) return [];
  return players.filter((one) => includes(query, wanted, one));
}

function matchesParties(query: Query, pattern: EventPattern, event: PastEvent): boolean {
  const subject = subjectOf(pattern, event);
  const object = (): boolean =>
    pattern.object !== undefined && subject !== undefined && query.matches(subject, pattern.object);
  const player = (): boolean => pattern.player !== undefined && playersMeant(query, pattern, event).length > 0;
  if (TO_EITHER.includes(event.kind)) {
    if ((pattern.object || pattern.player) && !object() && !player()) return false;
  } else if ((pattern.object && !object()) || (pattern.player && !player())) {
    return false;
  }
  const type = pattern.mana === "chosen color" ? chosenFor(query, "color") : pattern.mana;
  if (pattern.mana && !manaProducedBy(event).some((mana) => mana.type === type)) return false;
  if (pattern.causedBy && (event.causer === undefined || !includes(query, pattern.causedBy, event.causer)))
    return false;
  const { cause } = event;
  if (pattern.cause && (cause === undefined || !query.matches(currentOrLastKnown(query.view, cause), pattern.cause)))
    return false;
  const { by }: Details = event;
  if (pattern.by && (by === undefined || !includes(query, pattern.by, by))) return false;
  return !pattern.source || (event.origin !== undefined && query.matches(event.origin, pattern.source));
}

export function matchesEvent(query: Query, pattern: EventPattern, event: PastEvent): boolean {
  if (!matchesShape(pattern, event) || !matchesParties(query, pattern, event)) return false;
  // 602.2b: an ability is activated only once it is paid for, and nothing is attached to what was sacrificed for it.
  if (event.kind === "activate" && pattern.object?.is === "attached" && !query.view.state.objects[event.object])
    return false;
  if (pattern.nth === undefined) return true;
  const earlier = query.view.state.history
    .slice(0, event.index)
    .filter(
      (other) => other.player === event.player && matchesShape(pattern, other) && matchesParties(query, pattern, other),
    );
  return earlier.length + 1 === pattern.nth;
}
