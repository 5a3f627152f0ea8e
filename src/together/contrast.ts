/** What one card's text changes in a staged game, found by playing the game again without it. */

import { currentOrLastKnown } from "../core/information.ts";
import { newest } from "../scenario/handles.ts";
import { type Fact, factsOf } from "./facts.ts";
import { play, type Variation } from "./play.ts";
import { Record } from "./record.ts";
import { isBystander, type Move, type Piece, piecesIn, type Staging, without } from "./staging.ts";

export interface Trial {
  readonly record: Record;
  readonly facts: readonly Fact[];
}

export function trial(staging: Staging, variation?: Variation): Trial | undefined {
  const played = play(staging, variation);
  const record = played && new Record(played);
  return record && { record, facts: factsOf(record) };
}

/** One fact as two games have it. It may be missing from either. */
export interface Difference {
  readonly key: string;
  readonly here?: Fact;
  readonly there?: Fact;
}

export function differences(first: Trial, second: Trial): Difference[] {
  const [here, there] = [first, second].map(({ facts }) => new Map(facts.map((fact) => [fact.key, fact])));
  return [...new Set([...first.facts, ...second.facts].map(({ key }) => key))]
    .map((key): Difference => ({ key, here: here?.get(key), there: there?.get(key) }))
    .filter((one) => one.here?.amount !== one.there?.amount || one.here?.value !== one.there?.value);
}

function sizeOf({ key, here, there }: Difference): string {
  return `${key} ${(here?.amount ?? 0) - (there?.amount ?? 0)} ${here?.value} ${there?.value}`;
}

export interface Contrast {
  readonly other: Piece;
  /** The other game lacks the whole card, and not only its text. */
  readonly absent: boolean;
  readonly control: Trial;
  /** The differences that take both cards: the other card doesn't make them while the actor is idle. */
  readonly joint: readonly Difference[];
  /** The differences that it makes on its own. */
  readonly alone: readonly Difference[];
  /** The move that is illegal only with its text, or legal only with it. */
  readonly forbids?: Move;
  readonly allows?: Move;
}

/** Whether the game stopped only because a card that the move needed had gone by then. */
export function lostItsCard({ record }: Trial): boolean {
  const { refused, pieces, end } = record.played;
  const needed = refused ? piecesIn(refused.move) : [];
  return [...pieces].some(([key, { id, zone }]) => {
    const now = currentOrLastKnown(record.view, newest(end, key)).object;
    const isInPlay = end.objects[now.id] && (now.zone === "battlefield" || now.zone === "stack");
    return needed.includes(id) && !isInPlay && (now.zone !== zone || now.id > record.played.start.objects.length);
  });
}

function compare(main: Trial, other: Piece, absent: boolean, idle: () => Trial | undefined): Contrast | undefined {
  const { staging, refused } = main.record.played;
  const lacking = (blank: readonly string[], actor?: string): Trial | undefined =>
    absent
      ? trial(without(staging, other.id), { blank, idle: actor })
      : trial(staging, { blank: [...blank, other.id], idle: actor });
  const control = lacking([]);
  if (!control) return undefined;
  const stop = control.record.played.refused;
  const found = { other, absent, control, joint: [], alone: [] };
  const place = (move: Move | undefined): number => (move ? staging.moves.indexOf(move) : staging.moves.length);
  if (place(refused?.move) < place(stop?.move)) {
    const isOwnDoing = refused && "card" in refused.move && refused.move.card === other.id;
    return isOwnDoing ? found : { ...found, forbids: refused?.move };
  }
  if (place(stop?.move) < place(refused?.move) && !lostItsCard(control)) return { ...found, allows: stop?.move };
  const all = differences(main, control).filter(({ here }) => !absent || here?.about !== other.id);
  const [first, second] = all.length > 0 ? [idle(), lacking([staging.actor], staging.actor)] : [];
  const independent = new Set(first && second ? differences(first, second).map(sizeOf) : []);
  const isAlone = (difference: Difference): boolean => independent.has(sizeOf(difference));
  return { ...found, joint: all.filter((one) => !isAlone(one)), alone: all.filter(isAlone) };
}

export function matters({ joint, forbids, allows }: Contrast): boolean {
  return joint.length > 0 || forbids !== undefined || allows !== undefined;
}

/** A contrast for each asked card but the actor. Where its text changes nothing, its being there at all is tried. */
export function contrastsOf(main: Trial): Contrast[] {
  const { staging } = main.record.played;
  let known: Trial | undefined;
  const idle = (): Trial | undefined => (known ??= trial(staging, { blank: [staging.actor], idle: staging.actor }));
  return staging.pieces
    .filter(({ asked, id }) => asked && id !== staging.actor)
    .flatMap((other) => {
      const text = compare(main, other, false, idle);
      if (!text || matters(text) || !isBystander(staging, other.id)) return text ?? [];
      const isTouched = main.facts.some(({ about, quiet }) => about === other.id && !quiet);
      const body = isTouched || main.record.played.refused ? undefined : compare(main, other, true, idle);
      return body && body.joint.length > 0 ? body : text;
    });
}
