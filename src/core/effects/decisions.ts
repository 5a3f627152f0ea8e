/** The decisions that an effect leaves to a player: whether to do something, and which of several things. */

import { ours, type Quotation } from "../../cards/describe/quotation.ts";
import type { Effect } from "../../cards/index.ts";
import { confirm, confirmInVain, pickOne } from "../ask.ts";
import type { Game } from "../game.ts";
import { effectsInPlay, offeredEffects, withTellingWords } from "../wording/choices.ts";
import { textBeingFollowed } from "../wording/in-play.ts";
import { nameOf } from "../wording/names.ts";
import * as phrases from "../wording/phrases/effects.ts";
import * as prompts from "../wording/prompts/effects.ts";
import * as story from "../wording/story/effects.ts";
import type { Acting, EffectOf } from "./objects.ts";
import { isFutile, isPossible } from "./possible.ts";

/** The effects of the option that the player picks, among those that are possible (608.2d). */
export function chooseOption(game: Game, context: Acting, effect: EffectOf<"either">): readonly Effect[] | undefined {
  const options = effect.options.flatMap((item, value) =>
    effect.between || item.every((one, at) => at > 0 || isPossible(game, context, one))
      ? [
          {
            item,
            value,
            label: offeredEffects(game, context, item) || phrases.doNothing(),
            shown: () => ours(effectsInPlay(game.view, context, item)),
          },
        ]
      : [],
  );
  const prompt = (): string => prompts.chooseOption(game.view, context.source);
  const quote = (): Quotation | undefined => textBeingFollowed(game.view, context);
  return pickOne(game, { player: context.actor, rule: "608.2d", prompt, quote }, withTellingWords(options));
}

/** Whether the player takes up a "may". One that is impossible isn't offered (608.2d). */
export function accepts(game: Game, context: Acting, effect: EffectOf<"may">): boolean {
  const [first] = effect.effects;
  const source = (): string => nameOf(game.view, context.source);
  const asking = {
    player: context.actor,
    rule: "608.2d",
    prompt: (): string => prompts.whetherTo(game.view, context, effectsInPlay(game.view, context, effect.effects)),
    quote: (): Quotation | undefined => textBeingFollowed(game.view, context),
  };
  if (!first || isPossible(game, context, first)) {
    if (!first || !isFutile(game, context, first)) return confirm(game, asking);
    confirmInVain(game, asking);
  }
  game.log("near miss", "608.2d", () => story.offerImpossible(game.view, context.actor, source()), {
    topic: "impossible offer",
  });
  return false;
}

/** Whether a player who says yes may still not do it, because casting and placing a sticker are choices of their own. */
export function leavesFurtherChoice({ effects: [first] }: EffectOf<"may">): boolean {
  return first?.do === "cast" || first?.do === "sticker";
}
