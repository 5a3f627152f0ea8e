/** A trigger event, as far as it has been read. */

import type { Condition, EventPattern, Ref } from "../../../../cards/index.ts";
import { same } from "../../../../cards/same.ts";
import type { Thing } from "../../../tree/meanings.ts";

export interface Happening {
  readonly on: readonly EventPattern[];
  readonly batch?: number | undefined;
  readonly per?: "object" | "source" | "player" | undefined;
  readonly acrossPlayers?: true | undefined;
  readonly eachCounter?: true | undefined;
  readonly while?: Condition | undefined;
  /** What later words can refer to, the likeliest last. */
  readonly mentions: readonly Thing[];
  /** "That much" and "that many" mean the event's amount. */
  readonly hasAmount?: boolean | undefined;
}

export const EVENT_PLAYER: Thing = { ref: "event player", sort: "player" };

export function playerThing(ref: Ref): Thing {
  return { ref, sort: "player" };
}

/** One trigger for several events. Later words can refer only to what all of them have. */
export function anyHappening(found: readonly (Happening | undefined)[]): Happening | undefined {
  const happenings = found.filter((one) => one !== undefined);
  if (happenings.length < found.length) return undefined;
  const [first, ...rest] = happenings;
  if (!first || rest.length === 0) return first;
  if (happenings.some((one) => !same(one.while, first.while) || one.acrossPlayers || one.eachCounter)) return undefined;
  const batched = happenings.find((one) => one.batch !== undefined);
  const happensOnce = (one: Happening): boolean =>
    one.on.every(({ event, object, source }) => event === "step" || (object?.is === "self" && !source));
  const fits = (one: Happening): boolean =>
    (one.batch === batched?.batch && one.per === batched?.per) || (batched?.batch === 1 && happensOnce(one));
  if (!happenings.every(fits)) return undefined;
  const inAll = (thing: Thing): boolean =>
    thing.ref === "self" || rest.every((other) => other.mentions.some(({ ref }) => same(ref, thing.ref)));
  const on = happenings.flatMap((one) => one.on);
  // In "~ dies or another artifact is put into a graveyard", what is spoken of next is whichever it was.
  const isOneEvent = on.every((one) => one.event === "move" && one.from === on[0]?.from && one.to === on[0]?.to);
  const moved = happenings.flatMap((one) => one.mentions).find(({ ref }) => ref === "event object");
  const mentions = first.mentions.filter(inAll);
  return {
    on,
    batch: batched?.batch,
    per: batched?.per,
    while: first.while,
    mentions: isOneEvent && moved && !mentions.includes(moved) ? [...mentions, moved] : mentions,
    hasAmount: happenings.every((one) => one.hasAmount),
  };
}

export const THEIR_TURN: Condition = { test: "among", what: "event player", among: "active player" };

/** The activated ability that an event is about, which is on the stack. */
export const ACTIVATED: Thing = { ref: "event source", sort: "object", filter: { kind: "activated" } };
