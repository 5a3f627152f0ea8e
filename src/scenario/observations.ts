/** Notes what a script checks, in a form that a question can be made from: each value that it claims, and each play. */

import { Refusal } from "../core/refusal.ts";
import { listed } from "../core/wording/names.ts";
import type { Announcement, Card, Player, Target } from "./api.ts";
import type { Reading } from "./explain/readings.ts";
import type { Observation } from "./report.ts";
import type { Seating } from "./seating.ts";

type Plays = Pick<Player, "play" | "cast" | "activate" | "attack" | "block">;
type Value = Observation["value"];

/** Notes the readings that a true claim states the exact value of. `actual` is one reading, or a list of them. */
export function observeClaim(seating: Seating, read: readonly Reading[], actual: unknown): void {
  const { session, handles } = seating;
  const stated = read.length > 1 && Array.isArray(actual) ? actual : [actual];
  if (!session.observed || session.pending || read.length !== stated.length) return;
  for (const [at, { of, member, argument, value: raw }] of read.entries()) {
    const value = plain(seating, raw);
    if (value === undefined || value !== plain(seating, stated[at]) || !handles.isHandle(of)) continue;
    const where = { step: session.entries.length, claim: session.claims.length };
    session.observed.push({ ...where, ...handles.whereToFind(of), member, argument, value });
  }
}

/** A list is noted by its length, and a card or player by its name. */
function plain({ handles }: Seating, value: unknown): Value | undefined {
  if (typeof value === "string" || typeof value === "number" || typeof value === "boolean") return value;
  if (Array.isArray(value)) return value.length;
  return handles.isHandle(value) ? handles.nameOf(value) : undefined;
}

/**
 * Wraps a player's plays so that each is recorded, with whether the rules allowed it. A play isn't recorded if it has
 * options that can't be put into words.
 */
export function observedPlays(seating: Seating, seat: number, plays: Plays): Plays {
  const { session, handles } = seating;
  const { observed } = session;
  if (!observed) return plays;
  const name = (thing: Target): string => handles.nameOf(thing);

  function announced({ targets, x, kicked, ...others }: Announcement = {}): string | undefined {
    if (Object.keys(others).length > 0 || targets?.length === 0) return undefined;
    return [
      kicked === undefined ? "" : kicked ? " kicked" : " unkicked",
      x === undefined ? "" : ` with X = ${x}`,
      targets ? ` targeting ${listed(targets.map(name))}` : "",
    ].join("");
  }

  function observe(member: keyof Plays, words: () => string | undefined, play: () => void): void {
    const { state, pending } = session;
    const where = { step: session.entries.length, claim: session.claims.length };
    const note = (value: boolean): void => {
      // The play has checked its arguments by now, and things are named as they were before it.
      const after = session.state;
      session.state = state;
      const argument = pending ? undefined : words();
      session.state = after;
      if (argument !== undefined) observed?.push({ ...where, seat, member, argument, value });
    };
    try {
      play();
    } catch (error) {
      if (error instanceof Refusal) note(false);
      throw error;
    }
    if (!session.pending) note(true);
  }

  const withCard =
    (member: "play" | "cast" | "activate", suffix: string) =>
    (card: Card, options?: Announcement): void => {
      const words = (): string | undefined => {
        const how = announced(options);
        return how === undefined ? undefined : `${member} ${name(card)}${suffix}${how}`;
      };
      observe(member, words, () => plays[member](card, options));
    };
  return {
    play: withCard("play", ""),
    cast: withCard("cast", ""),
    activate: withCard("activate", "'s ability"),
    attack(...attackers): void {
      const told = (one: (typeof attackers)[number]): string =>
        "zone" in one ? name(one) : `${name(one[0])} (attacking ${name(one[1])})`;
      const words = (): string =>
        attackers.length > 0 ? `attack with just ${listed(attackers.map(told))}` : "attack with nothing";
      observe("attack", words, () => plays.attack(...attackers));
    },
    block(...blocks): void {
      const words = (): string => {
        const [attacker, other] = new Set(blocks.map(([, blocked]) => blocked));
        if (!attacker) return "block with nothing";
        if (!other) return `block ${name(attacker)} with just ${listed(blocks.map(([blocker]) => name(blocker)))}`;
        return `make just these blocks: ${listed(blocks.map((pair) => pair.map(name).join(" on ")))}`;
      };
      observe("block", words, () => plays.block(...blocks));
    },
  };
}
