/** The effects that change an object's text (612). */

import { COLOR_NAMES, COLORS } from "../../cards/index.ts";
import type { Rewording } from "../../cards/reword.ts";
import { somePart } from "../../cards/visit.ts";
import { type Asking, pickOne } from "../ask.ts";
import { stillHolds } from "../events/immediate.ts";
import { applyImmediateRules } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown, permanent } from "../information.ts";
import { rulesText } from "../layers/text.ts";
import { Unsupported } from "../refusal.ts";
import type { Context, ObjectId } from "../state.ts";
import { namesIn } from "../wording/names.ts";
import * as prompts from "../wording/prompts/effects.ts";
import * as refusals from "../wording/refusals/effects.ts";
import * as story from "../wording/story/effects.ts";
import { wordOptions } from "./choices.ts";
import { addChange } from "./lasting.ts";
import { type EffectOf, pickObjects } from "./objects.ts";
import type { Outcome } from "./outcome.ts";

/** Any word of the kinds allowed, whether or not the text has it, and then a different word of the same kind. */
function chooseWords(game: Game, context: Context, effect: EffectOf<"change text">): Rewording | undefined {
  const asking = (prompt: string): Asking => ({ player: context.you, rule: "612.1", prompt: () => prompt });
  const kinds = effect.words.map(wordOptions);
  const from = pickOne(game, asking(prompts.whichWordToReplace()), kinds.flat());
  const ofThatKind = kinds.find((options) => options.some(({ item }) => item === from)) ?? [];
  const others = ofThatKind.filter(({ item }) => item !== from && item !== effect.notTo);
  const to = effect.to ?? pickOne(game, asking(prompts.whichNewWord()), others);
  return from === undefined || to === undefined ? undefined : { from, to };
}

/**
 * Whether the object's text says "saddles Mounts". That prints a creature type, but its compiled form has no type for a
 * text change to replace.
 */
function saddlesMounts(game: Game, id: ObjectId): boolean {
  return somePart("abilities", rulesText(currentOrLastKnown(game.view, id).characteristics), {
    change: (change) => change.change === "rule" && change.rule === "crew power" && change.only !== "crew",
  });
}

function spelled(word: string): string {
  const color = COLORS.find((letter) => letter === word);
  return `“${color ? COLOR_NAMES[color] : word}”`;
}

export function changeText(game: Game, context: Context, effect: EffectOf<"change text">): Outcome {
  const entities = pickObjects(game, context, effect.what, { verb: "reword" });
  const words = entities.length > 0 ? chooseWords(game, context, effect) : undefined;
  if (!words) return { done: false };
  if (words.from === "Mount" && entities.some((id) => saddlesMounts(game, id)))
    throw new Unsupported(refusals.cannotRewordMount());
  const names = namesIn(game.view, entities);
  addChange(game, context, { fixed: entities }, [{ change: "reword", ...words }], effect.until);
  game.log("event", "612.1", () => story.textChanges(names, spelled(words.from), spelled(words.to)));
  applyImmediateRules(game);
  return { entities };
}

/** 701.12a, 701.12h: unless there are two permanents to exchange between, nothing happens. */
export function exchangeTextBoxes(game: Game, context: Context, { what, until }: EffectOf<"exchange text">): Outcome {
  const entities = pickObjects(game, context, what, { verb: "exchange" });
  const [first, second] = entities.map((id) => permanent(game.view, id));
  if (!first || !second || !stillHolds(game, { until, context })) return { done: false };
  for (const [own, other] of [
    [first, second],
    [second, first],
  ] as const) {
    const abilities = rulesText(other.characteristics);
    addChange(game, context, { fixed: [own.object.id] }, [{ change: "text box", abilities }], until);
  }
  game.log("event", "612.5", () => story.exchangeTextBoxes(game.view, entities));
  applyImmediateRules(game);
  return { entities };
}
