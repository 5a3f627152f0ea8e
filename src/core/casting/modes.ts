/** Choosing modes (700.2). */

import { describeEffect } from "../../cards/describe/index.ts";
import type { Body, Mode, Modes } from "../../cards/index.ts";
import { usesX } from "../../cards/visit.ts";
import { offer, pickMany, pickOne } from "../ask.ts";
import { has } from "../characteristics.ts";
import { performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import { opponentsOf } from "../players.ts";
import { sum } from "../query/amounts.ts";
import { nonNegative } from "../query/query.ts";
import type { Option } from "../question.ts";
import { Refusal } from "../refusal.ts";
import { isPlayer, type ObjectId, type PlayerId } from "../state.ts";
import { modeInPlay } from "../wording/in-play.ts";
import { nameOf } from "../wording/names.ts";
import * as prompts from "../wording/prompts/casting.ts";
import { whoChoosesMode } from "../wording/prompts/modes.ts";
import * as refusals from "../wording/refusals/casting.ts";
import { opponentChoosesMode, tooManyPawprints } from "../wording/refusals/modes.ts";
import { recordAnnouncement } from "./announce.ts";
import type { Announcement } from "./announcement.ts";
import { legalTargets, stackContext } from "./targets.ts";

function hasTargets(game: Game, id: ObjectId, { targets = [] }: Mode): boolean {
  return targets.every((spec) => {
    const least = spec.min ?? (typeof spec.count === "number" ? spec.count : spec.count === undefined ? 1 : 0);
    return spec.if || usesX("target", spec) || legalTargets(game, id, spec, { targets: [] }).length >= least;
  });
}

/** Where each mode needs a player of its own, there can't be more modes than there are players to target. */
function mostModes(game: Game, id: ObjectId, { max, options, differentPlayers }: Modes): number {
  const most = nonNegative(game.query(stackContext(game, id)), max);
  if (!differentPlayers) return most;
  const specs = options.flatMap(({ targets = [] }) => targets);
  const players = specs.flatMap((spec) => legalTargets(game, id, spec, { targets: [] })).filter(isPlayer);
  return Math.min(most, new Set(players).size);
}

/** 700.2e. */
function opponentToChoose(game: Game, id: ObjectId, player: PlayerId): PlayerId {
  const prompt = (): string => whoChoosesMode(nameOf(game.view, id));
  const opponent =
    pickOne(game, { player, rule: "700.2e", prompt }, offer(game, opponentsOf(game.state, player))) ?? player;
  recordAnnouncement(game, id, { memory: { saved: {}, chosen: { player: opponent } } });
  return opponent;
}

/** In printed order. With entwine, choosing every mode is how its cost is announced. */
export function chooseModes(game: Game, id: ObjectId, { modes }: Body, announcement: Announcement): readonly number[] {
  const name = nameOf(game.view, id);
  if (!modes) {
    if (announcement.modes?.length) throw new Refusal(refusals.noModes(name), "700.2");
    return [];
  }
  const context = stackContext(game, id);
  const { object, characteristics } = currentOrLastKnown(game.view, id);
  const all = modes.options.map((_, index) => index);
  const [min, most] = [nonNegative(game.query(context), modes.min), mostModes(game, id, modes)];
  const max = has(characteristics, "entwine") ? all.length : most;
  const useKey = (mode: number): string =>
    `${object.ability?.key} mode ${mode}@${modes.fresh === "this turn" ? game.state.turn.number : ""}`;
  const { uses } = currentOrLastKnown(game.view, context.source).object;
  const every = modes.options.map((mode, value) => ({
    item: value,
    value,
    label: mode.effects.map((effect) => describeEffect(effect, { targets: mode.targets })).join(" "),
    shown: () => modeInPlay(game.view, context, modes.options, value),
    isUsed: Boolean(modes.fresh && uses[useKey(value)]),
    hasTargets: hasTargets(game, id, mode),
  }));
  const options = every.filter((mode) => mode.hasTargets && !mode.isUsed);
  const asking = {
    player: modes.byOpponent ? opponentToChoose(game, id, context.you) : context.you,
    rule: "700.2",
    prompt: (): string => prompts.chooseModes(max, name),
    withheld: (): Option[] =>
      every
        .filter((mode) => !options.includes(mode))
        .map((mode) => ({ ...mode, barred: new Refusal(refusals.modeWithheld(mode.isUsed), "700.2a") })),
  };
  if (modes.byOpponent && announcement.modes) throw new Refusal(opponentChoosesMode(name), "700.2e");
  const drawn =
    modes.random &&
    game
      .shuffled(options)
      .slice(0, 1)
      .map(({ item }) => item);
  const given = drawn ?? announcement.modes ?? (announcement.paying?.entwine ? all : undefined);
  const worth = (mode: number): number => modes.options[mode]?.pawprints ?? 1;
  // A mode that may be repeated is offered as often as it could be chosen.
  const repeated = options.flatMap((option) =>
    Array.from({ length: modes.repeat ? Math.floor(max / worth(option.item)) : 1 }, () => option),
  );
  const chosen =
    given ??
    (modes.repeat && min === max
      ? Array.from({ length: max }).flatMap(() => pickOne(game, asking, options) ?? [])
      : pickMany(game, asking, repeated, min, max));
  const barred = chosen.find((mode) => !options.some(({ item }) => item === mode));
  if (barred !== undefined) throw new Refusal(refusals.modeUnavailable(barred, name), "700.2a", "601.2b", "601.2c");
  if (!modes.repeat && new Set(chosen).size < chosen.length)
    throw new Refusal(refusals.modeRepeated(name), "700.2d", "601.2b");
  if (chosen.length < min || (chosen.length > most && chosen.length !== max)) {
    throw new Refusal(refusals.wrongNumberOfModes(name, min, most), "700.2", "601.2b");
  }
  if (modes.options.some(({ pawprints }) => pawprints) && sum(chosen.map(worth)) > most)
    throw new Refusal(tooManyPawprints(name, most), "700.2i", "601.2b");
  if (modes.fresh)
    game.updateObject(context.source, {
      uses: { ...uses, ...Object.fromEntries(chosen.map((mode) => [useKey(mode), 1])) },
    });
  // 700.17: choosing modes, however many, is facing one dilemma.
  if (chosen.length > 0) performEvents(game, [{ kind: "action", name: "face a dilemma", player: context.you }]);
  return chosen.toSorted((first, second) => first - second);
}
