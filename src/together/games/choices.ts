/** How the players of a staged game answer its questions, and which other answers are worth trying. */

import { COLOR_NAMES, manaValueOf } from "../../cards/index.ts";
import { partsOf } from "../../cards/visit.ts";
import { currentOrLastKnown } from "../../core/information.ts";
import { type Option, type Question, type Reply, repliesTo } from "../../core/question.ts";
import { type Entity, isPlayer, type State } from "../../core/state.ts";
import { View } from "../../core/view.ts";
import { newest } from "../../scenario/handles.ts";
import { termsIn, usesAny } from "../../staging/terms.ts";
import type { Piece, Staging } from "../staging.ts";
import { isHelpful } from "../stagings/needs.ts";

export interface Asking {
  readonly question: Question;
  readonly state: State;
  readonly staging: Staging;
  /** The pieces by the keys of their cards. */
  readonly pieces: ReadonlyMap<number, Piece>;
  /** The piece that is being set up, or whose spell or ability is on top of the stack. */
  readonly source: Piece | undefined;
  /** How often the same question has been asked before. */
  readonly repeats: number;
}

/** A loop that a player may stop is stopped after this many rounds. */
export const MOST_ROUNDS = 5;

/** The appeal of aiming something harmful at one's own side, which is done only when there is no other way. */
const SELF_HARM = -2;

export function isYesOrNo({ options }: Question): boolean {
  return options[0]?.value === true && options[1]?.value === false;
}

function isTargeting({ topic }: Question): boolean {
  return topic === "target" || topic === "new target";
}

export function pieceOffered(
  { state, pieces }: Pick<Asking, "state" | "pieces">,
  { entity }: Option,
): Piece | undefined {
  if (entity === undefined || isPlayer(entity)) return undefined;
  return pieces.get(currentOrLastKnown(View.of(state), entity).object.key);
}

/** The card that a name, color or type should be chosen to match: another asked card, or else a prop. */
function counterpart({ staging: { pieces }, source }: Asking): Piece | undefined {
  const others = pieces.filter((piece) => piece !== source && piece.id !== source?.id);
  // What a source of mana names is for its own player's spells.
  const isMana = source !== undefined && usesAny(termsIn("card", source.card), ["do: add mana"]);
  const own = isMana ? others.filter(({ owner }) => owner === source.owner) : [];
  const among = own.length > 0 ? own : others;
  return among.find(({ asked }) => asked) ?? among[0];
}

/** A color, type or other word appeals if it fits another asked card, or else a prop. */
function appealOfWord(asking: Asking, { value }: Option): number {
  const { staging, source } = asking;
  const props = staging.pieces.filter(({ asked }) => !asked);
  // A card that changes other cards' colors or types picks the one that the other asked card looks for.
  const alters =
    source && usesAny(termsIn("card", source.card), ["change: add colors", "change: set colors", "change: add types"]);
  const other = counterpart(asking);
  const sought =
    alters && other
      ? partsOf("card", other.card, "filter").flatMap(({ colors = [], subtypes = [] }) => [
          ...colors,
          ...colors.map((color) => COLOR_NAMES[color]),
          ...subtypes,
        ])
      : [];
  if (sought.includes(String(value))) return 2;
  const words = [other, ...props]
    .flatMap((piece) => piece?.card.faces ?? [])
    .flatMap(({ colors, subtypes, types }) => [
      ...colors.flatMap((color) => [color, COLOR_NAMES[color]]),
      ...subtypes,
      ...types,
    ]);
  const at = words.indexOf(String(value));
  return at < 0 ? 0 : 1 / (1 + at);
}

/** Whether the spell or ability on top of the stack is one that a player would aim at their own side. */
function topIsHelpful(state: State): boolean {
  const top = state.objects[state.zones.stack.at(-1) ?? -1];
  const body = top?.ability?.definition ?? top?.card.faces[top.face]?.abilities.find(({ kind }) => kind === "spell");
  return body !== undefined && isHelpful(body);
}

function topUntaps({ objects, zones }: State): boolean {
  return termsIn("ability", objects[zones.stack.at(-1) ?? -1]?.ability?.definition).includes("do: untap");
}

/** Whether a spell or ability on the stack already targets this object or player. */
function isSpokenFor(state: State, entity: Entity): boolean {
  return state.zones.stack.some((id) =>
    state.objects[id]?.announced?.parts.some(({ targets }) => targets.flat().includes(entity)),
  );
}

function appeal(asking: Asking, option: Option): number {
  const { state, staging, question, source } = asking;
  const { entity } = option;
  if (entity === undefined) return appealOfWord(asking, option);
  const piece = pieceOffered(asking, option);
  if (state.zones.stack.length === 0 && question.options.every((one) => pieceOffered(asking, one)?.asked))
    return Number(piece?.id === staging.actor);
  // An attacker is sent at the player.
  if (state.turn.declaring === "attackers" && isPlayer(entity)) return 20;
  const helpful = topIsHelpful(state);
  const side = isPlayer(entity) ? entity : currentOrLastKnown(View.of(state), entity).characteristics.controller;
  const own = side === question.player;
  // In a loop, an untap effect may target the player's own cards without counting as self-harm.
  const isUntapping =
    (staging.encore !== undefined || staging.moves.some((move) => "round" in move)) && topUntaps(state);
  const isSelfHarm = own && !helpful && !isUntapping && isTargeting(question);
  const isRedirecting =
    question.topic === "new target" && source !== undefined && usesAny(termsIn("card", source.card), ["do: retarget"]);
  if (isRedirecting) return isSpokenFor(state, entity) ? -1 : piece === source ? 1.5 : own ? 0 : 2;
  const isSpent = !isPlayer(entity) && !piece?.asked && isSpokenFor(state, entity);
  const at = staging.preferred.indexOf(isPlayer(entity) ? entity : (piece?.id ?? ""));
  const isRetrieved =
    piece?.asked && piece !== source && own && !isPlayer(entity) && state.objects[entity]?.zone === "graveyard";
  // A spell that has just been used is the card to get back.
  if (isRetrieved && piece.zone === "hand" && isTargeting(question)) return 11;
  if (isSelfHarm) return SELF_HARM;
  if (piece && piece.id === source?.id && !(helpful && at >= 0)) return 0.5;
  if (at >= 0 && !isSpent) return 10 - at / 10;
  return 1 + (own === helpful ? 2 : 0) + (isPlayer(entity) ? 1 : piece && !piece.asked && !isSpent ? 0.5 : 0);
}

function pays({ question, state, staging }: Asking): boolean {
  const isOwn = state.objects[state.zones.stack.at(-1) ?? -1]?.controller === question.player;
  return (isOwn || state.zones.stack.length === 0) !== (staging.contrary === true);
}

/** A number that mana values are compared with is that of the other asked card, if that is a spell. */
function numberFor(asking: Asking): number {
  const { source } = asking;
  const cost = counterpart(asking)?.card.faces[0].manaCost;
  const isCompared = source !== undefined && termsIn("card", source.card).includes("amount: chosen number");
  return isCompared && cost ? manaValueOf(cost) : 2;
}

/** Whether a search misses the prop that was buried for it, and is left with the cards that only fill the library. */
function isFruitless(asking: Asking): boolean {
  const { question, staging, pieces, state } = asking;
  const isStillBuried = ([key, { buried }]: readonly [number, Piece]): boolean =>
    buried === true && state.objects[newest(state, key)]?.zone === "library";
  return (
    question.rule.startsWith("701.23") &&
    staging.pieces.some(({ buried, owner }) => buried && owner === question.player) &&
    [...pieces].some(isStillBuried) &&
    !question.options.some((option) => pieceOffered(asking, option))
  );
}

/** The answers to try, in order, until one is legal. */
export function repliesFor(asking: Asking): Reply[] {
  const { question, repeats } = asking;
  const { shape, options, min, max, suggested } = question;
  const weighed = [...options.entries()]
    .filter(([, option]) => !option.barred)
    .map(([index, option]) => ({ index, appeal: appeal(asking, option) }))
    .toSorted((first, second) => second.appeal - first.appeal);
  const ranked = weighed.map(({ index }) => index);
  const wanted = weighed.filter((one) => one.appeal > SELF_HARM).length;
  const others = repliesTo(question).replies.slice(0, 4);
  switch (shape) {
    case "one":
      if (question.topic === "payment" && !pays(asking)) return [[1]];
      if (isYesOrNo(question)) return repeats < MOST_ROUNDS ? [[0], [1]] : [[1]];
      return ranked.slice(0, 4).map((index) => [index]);
    case "many":
      if (min === 0 && isFruitless(asking)) return [[], ...others];
      return [
        ...(suggested ? [suggested] : []),
        ranked.slice(0, Math.max(min, Math.min(max, wanted, topUntaps(asking.state) ? max : 2))),
        ...others,
      ];
    case "number":
      return [[Math.max(min, Math.min(max, numberFor(asking)))], [min]];
    case "name": {
      const face = counterpart(asking)?.card.faces[0];
      const props = asking.staging.pieces.map(({ card: { faces } }) => faces[0]);
      return [...(face ? [face] : []), ...props].map((one) => ({ name: one.name, face: one }));
    }
    case "order":
    case "divide":
      return [...others];
  }
}

/** The other answers that a player would weigh: paying or not, another order, or the other of two cards. */
export function otherReplies(asking: Asking, reply: Reply): Reply[] {
  const { question } = asking;
  const { shape, options, topic } = question;
  if ("name" in reply) return [];
  const pieces = options.map((option) => pieceOffered(asking, option));
  if (shape === "order") return new Set(pieces.filter((piece) => piece?.asked)).size > 1 ? [reply.toReversed()] : [];
  const isFork =
    topic === "payment" ||
    topic === "replacement order" ||
    (pieces.every((piece) => piece?.asked) && asking.state.zones.stack.length === 0);
  if (shape !== "one" || !isFork) return [];
  return [...options.entries()].flatMap(([index, { barred }]) => (barred || index === reply[0] ? [] : [[index]]));
}
