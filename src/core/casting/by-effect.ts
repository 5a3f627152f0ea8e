/** Casting or playing a card because a resolving effect says so (608.2g). */

import { confirm, pickOne } from "../ask.ts";
import { isA } from "../characteristics.ts";
import type { EffectOf } from "../effects/objects.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import { playLand } from "../special-actions/play-land.ts";
import type { Context, ObjectId } from "../state.ts";
import { obstacleTo, withWorkableAnswers } from "../what-if.ts";
import * as phrases from "../wording/phrases/casting.ts";
import * as prompts from "../wording/prompts/casting.ts";
import { castSpell } from "./cast.ts";
import { playableFaces } from "./ways.ts";

/** Returns whether the player did. */
export function castByEffect(game: Game, context: Context, card: ObjectId, effect: EffectOf<"cast">): boolean {
  const player = context.actor ?? context.you;
  const permission = {
    ...effect,
    now: true,
    spell: effect.spell && { filter: effect.spell, query: game.query(context) },
  };
  const info = currentOrLastKnown(game.view, card);
  const isLand = playableFaces(info).map(([, face]) => isA(face, "land"));
  const asLand = effect.lands && isLand.includes(true);
  const ways = [
    ...(asLand
      ? [{ value: "play", take: (attempt: Game): void => playLand(attempt, player, card, {}, permission) }]
      : []),
    ...(asLand && !isLand.includes(false)
      ? []
      : [{ value: "cast", take: (attempt: Game): void => castSpell(attempt, player, card, {}, permission) }]),
  ];
  const open = ways.filter(({ take }) => {
    const obstacle = obstacleTo(game, take);
    if (obstacle) game.log("near miss", obstacle.rule, () => obstacle.message);
    return !obstacle;
  });
  const name = (): string => info.characteristics.name || info.object.card.name;
  const asking = { player, rule: "608.2g", prompt: (): string => prompts.whetherToPlay(asLand, name()) };
  if (open.length === 0 || !(context.agreed || confirm(game, asking))) return false;
  const options = open.map(({ value, take }) => ({
    item: take,
    value,
    label: value === "play" ? phrases.playAsLand() : phrases.castIt(),
  }));
  const take = pickOne(game, { ...asking, prompt: () => prompts.howPlayed(name()) }, options);
  if (take) withWorkableAnswers(game, take);
  return true;
}
