/** What one card's text changes in a staged game, found by playing the game again without it. */

import type { State } from "../../core/state.ts";
import { newest } from "../../scenario/handles.ts";
import { isAsked, isBystander, isUsed, type Move, type Piece, piecesIn, type Staging } from "../staging.ts";
import { type Fact, factsOf, isTrait } from "./facts.ts";
import { type Played, play, type Variation } from "./play.ts";
import { Record } from "./record.ts";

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

/**
 * Whether the difference is a routine fact that only one game has, such as a permanent's traits or a spell's cost. It
 * isn't counted.
 */
function isIncidental({ here, there }: Difference): boolean {
  const only = here && there ? undefined : (here ?? there);
  return only?.quiet === true && (isTrait(only) || only.kind === "cost" || only.kind === "standing");
}

/** Whether the difference is only in a color that a player was free to pick in both games. */
function isWhim({ here, there }: Difference, games: readonly Trial[]): boolean {
  const picksMana = ({ record }: Trial): boolean =>
    record.played.deeds.some(({ choices }) =>
      choices.some(({ question: { prompt, topic } }) => !topic && /\bmana\b|\badd\b/i.test(prompt)),
    );
  return here?.kind === "mana" && here.amount === there?.amount && games.every(picksMana);
}

export function differences(first: Trial, second: Trial): Difference[] {
  const [here, there] = [first, second].map(({ facts }) => new Map(facts.map((fact) => [fact.key, fact])));
  return [...new Set([...first.facts, ...second.facts].map(({ key }) => key))]
    .map((key): Difference => ({ key, here: here?.get(key), there: there?.get(key) }))
    .filter(
      (one) =>
        (one.here?.amount !== one.there?.amount || one.here?.value !== one.there?.value) &&
        !isIncidental(one) &&
        !isWhim(one, [first, second]),
    );
}

function sizeOf({ key, here, there }: Difference): string {
  const values = here?.value === there?.value ? "" : `${here?.value} ${there?.value}`;
  return `${key} ${(here?.amount ?? 0) - (there?.amount ?? 0)} ${values}`;
}

export interface Contrast {
  readonly other: Piece;
  /** The game without the other card's text, or without the whole card if its text changes nothing. */
  readonly control: Trial;
  /** The differences that need both cards: the other card doesn't cause them while the acting card is idle. */
  readonly joint: readonly Difference[];
  /** Set if the differences come from the card's presence, and not from its text. */
  readonly bodily?: boolean;
  /** Both cards change one number. */
  readonly stacks?: boolean;
  /** The move that is illegal only with its text, or legal only with it. */
  readonly forbids?: Move;
  readonly allows?: Move;
}

/** Where the move's cards are and what time it is. Two games can be compared on a move only if they agree in this. */
function circumstances({ pieces, start }: Played, state: State, move: Move): string {
  const places = [...pieces].flatMap(([key, { id }]) => {
    const object = piecesIn(move).includes(id) && state.objects[newest(state, key)];
    return object === false
      ? []
      : [`${id} ${object?.zone} ${object?.controlledBy} ${object?.id === newest(start, key)}`];
  });
  return [places, state.turn.active, state.turn.step, state.zones.stack.length > 0].join();
}

/** Whether the move that one game refused was made in the other, in the same circumstances. */
function isMadeIn(other: Played, refusing: Played): boolean {
  const move = refusing.refused?.move;
  if (move && piecesIn(move).some((aim) => refusing.doomed.some((id) => id === aim))) return false;
  const deed = other.deeds.find(({ what }) => what === move);
  return (
    move !== undefined &&
    deed !== undefined &&
    circumstances(other, deed.before, move) === circumstances(refusing, refusing.end, move)
  );
}

/** The game in which the actor has no text and does nothing. */
export function idleTrial(staging: Staging, { blank = [], absent }: Variation = {}): Trial | undefined {
  // An activated token stands in for one that the acting card made, so it is idle too.
  const tokens = staging.pieces.flatMap(({ id, token }) => (token && isUsed(staging, id) ? [id] : []));
  return trial(staging, { blank: [staging.actor, ...blank], idle: [staging.actor, ...tokens], absent, lenient: true });
}

/** Whether the refused move has to do with a second asked card: it is made with one or at one, or one's text has a part in it. */
function concernsActor({ staging, refused }: Played, other: Piece): boolean {
  const involved = refused ? piecesIn(refused.move) : [];
  const isRefused = (blank: readonly string[]): boolean => play(staging, { blank })?.refused !== undefined;
  const isEither = ({ id, asked, token }: Piece): boolean =>
    id !== other.id && (asked || token === true) && involved.includes(id);
  return staging.pieces.some(isEither) || isRefused([staging.actor, other.id]) || !isRefused([staging.actor]);
}

function compare(main: Trial, other: Piece, lacking: Variation, idle: () => Trial | undefined): Contrast | undefined {
  const { played } = main.record;
  const control = trial(played.staging, lacking);
  if (!control) return undefined;
  const found = { other, control, joint: [], bodily: lacking.absent !== undefined };
  const stop = control.record.played.refused;
  if (played.refused) {
    const isOwn = "card" in played.refused.move && played.refused.move.card === other.id;
    return !isOwn && isMadeIn(control.record.played, played) && concernsActor(played, other)
      ? { ...found, forbids: played.refused.move }
      : found;
  }
  if (stop && isMadeIn(played, control.record.played))
    return piecesIn(stop.move).includes(other.id) ? found : { ...found, allows: stop.move };
  const whole = stop ? trial(played.staging, { ...lacking, lenient: true }) : control;
  if (!whole) return undefined;
  const all = differences(main, whole).filter(
    ({ here }) => here?.about !== other.id || !(found.bodily || here.kind === "cost"),
  );
  const [first, second] = all.length > 0 ? [idle(), idleTrial(played.staging, lacking)] : [];
  const independent = new Set(first && second ? differences(first, second).map(sizeOf) : []);
  // Where each card changes the same number, the changes count as joint even if they merely add up.
  const isBeside =
    first && !played.staging.moves.some((move) => piecesIn(move).some((aim) => isAsked(played.staging, aim)));
  const shared = new Set(
    isBeside
      ? differences(main, first)
          .filter(({ here, there }) => here && there && here.amount !== there.amount)
          .map(({ key }) => key)
      : [],
  );
  const isStacked = ({ key, here, there }: Difference): boolean =>
    shared.has(key) && here !== undefined && there !== undefined && !isAsked(played.staging, here.about);
  return {
    ...found,
    control: whole,
    stacks: all.some(isStacked),
    joint: all.filter((one) => isStacked(one) || !independent.has(sizeOf(one))),
  };
}

export function matters({ joint, forbids, allows }: Contrast): boolean {
  return joint.length > 0 || forbids !== undefined || allows !== undefined;
}

/**
 * A contrast for each asked card but the actor. Where its text changes nothing, its being there at all is tried. Where
 * another card's move is refused, the actor's text is tried too.
 */
export function contrastsOf(main: Trial, idle: () => Trial | undefined): Contrast[] {
  const { staging, refused } = main.record.played;
  const mover = refused && "card" in refused.move ? refused.move.card : undefined;
  const isOthersMove = staging.pieces.some(({ id, asked }) => asked && id === mover && id !== staging.actor);
  return staging.pieces
    .filter(({ asked, id }) => asked && (id !== staging.actor || isOthersMove))
    .flatMap((other) => {
      const text = compare(main, other, { blank: [other.id] }, idle);
      if (
        !text ||
        matters(text) ||
        !isBystander(staging, other.id) ||
        refused ||
        !["battlefield", "graveyard", "library"].includes(other.zone)
      )
        return text ?? [];
      const isTouched = main.facts.some(({ about, quiet }) => about === other.id && !quiet);
      const body = isTouched ? undefined : compare(main, other, { absent: other.id }, idle);
      return body && body.joint.length > 0 && body.control.record.played.doomed.length === 0 ? body : text;
    });
}
