/** How the players of a staged game answer its questions, and which other answers are worth trying. */

import { COLOR_NAMES } from "../cards/index.ts";
import { currentOrLastKnown } from "../core/information.ts";
import { type Option, type Question, type Reply, repliesTo } from "../core/question.ts";
import { isPlayer, type State } from "../core/state.ts";
import { View } from "../core/view.ts";
import { isHelpful } from "./needs.ts";
import type { Piece, Staging } from "./staging.ts";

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

export function isYesOrNo({ options }: Question): boolean {
  return options[0]?.value === true && options[1]?.value === false;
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
  return others.find(({ asked }) => asked) ?? others[0];
}

function appeal(asking: Asking, option: Option): number {
  const { state, staging, question, source } = asking;
  const { entity, value } = option;
  if (entity === undefined) {
    const faces = [counterpart(asking), ...staging.pieces.filter(({ asked }) => !asked)].flatMap(
      (p) => p?.card.faces ?? [],
    );
    const words = faces.flatMap(({ colors, subtypes, types }) => [
      ...colors.flatMap((color) => [color, COLOR_NAMES[color]]),
      ...subtypes,
      ...types,
    ]);
    const at = words.indexOf(String(value));
    return at < 0 ? 0 : 1 / (1 + at);
  }
  const view = View.of(state);
  const piece = pieceOffered(asking, option);
  const at = staging.preferred.indexOf(isPlayer(entity) ? entity : (piece?.id ?? ""));
  const ability = state.objects[state.zones.stack.at(-1) ?? -1]?.ability?.definition;
  const own =
    (isPlayer(entity) ? entity : currentOrLastKnown(view, entity).characteristics.controller) === question.player;
  const rightSide = own === (ability !== undefined && isHelpful(ability));
  if (piece && piece.id === source?.id) return 0.5;
  if (
    at >= 0 &&
    (rightSide ||
      (!isPlayer(entity) &&
        !(own && ability && question.options.some((o) => o.entity !== undefined && isPlayer(o.entity)))))
  )
    return 10 - at / 10;
  return 1 + (rightSide ? 2 : 0) + (isPlayer(entity) ? 1 : piece ? 0.5 : 0);
}

/** The answers to try, in order, until one is legal. */
export function repliesFor(asking: Asking): Reply[] {
  const { question, repeats } = asking;
  const { shape, options, min, max, suggested } = question;
  const ranked = [...options.entries()]
    .filter(([, option]) => !option.barred)
    .map(([index, option]) => ({ index, appeal: appeal(asking, option) }))
    .toSorted((first, second) => second.appeal - first.appeal)
    .map(({ index }) => index);
  const others = repliesTo(question).replies.slice(0, 4);
  switch (shape) {
    case "one":
      if (isYesOrNo(question)) return repeats < MOST_ROUNDS ? [[0], [1]] : [[1]];
      return ranked.slice(0, 4).map((index) => [index]);
    case "many":
      return [...(suggested ? [suggested] : []), ranked.slice(0, Math.max(min, Math.min(max, 2))), ...others];
    case "number":
      return [[Math.max(min, Math.min(max, 2))], [min]];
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

/** The other answers that a player would weigh: no for yes, another order, or the other of two cards. */
export function otherReplies(asking: Asking, reply: Reply): Reply[] {
  const { question } = asking;
  const { shape, options, topic } = question;
  if ("name" in reply) return [];
  const pieces = options.map((option) => pieceOffered(asking, option));
  if (shape === "order") return new Set(pieces.filter((piece) => piece?.asked)).size > 1 ? [reply.toReversed()] : [];
  const isFork = isYesOrNo(question) || topic === "replacement order" || pieces.every((piece) => piece?.asked);
  if (shape !== "one" || !isFork) return [];
  return [...options.entries()].flatMap(([index, { barred }]) => (barred || index === reply[0] ? [] : [[index]]));
}
