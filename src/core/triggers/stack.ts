/** Putting triggered abilities on the stack (603.3). */

import { describeAbility } from "../../cards/describe/index.ts";
import { type Quotation, quoteAlone } from "../../cards/describe/quotation.ts";
import { mentions } from "../../cards/visit.ts";
import { pickOrder } from "../ask.ts";
import { putAbilityOnStack } from "../casting/announce.ts";
import { announceTargets } from "../casting/announce-targets.ts";
import { becomeTargets } from "../casting/become-targets.ts";
import { chooseModes } from "../casting/modes.ts";
import { removeObject } from "../events/zones.ts";
import type { Game } from "../game.ts";
import { areOpponents, oneOfEachTeam, playersFrom } from "../players.ts";
import type { Action } from "../stages.ts";
import type { ObjectId, PlayerId, StackedAbility } from "../state.ts";
import { obstacleTo, withWorkableAnswers } from "../what-if.ts";
import { meanings } from "../wording/in-play.ts";
import { nameOf } from "../wording/names.ts";
import * as prompts from "../wording/prompts/triggers.ts";
import * as story from "../wording/story/triggers.ts";

function stackOne(game: Game, triggered: StackedAbility): void {
  const { definition, context } = triggered;
  const id = putAbilityOnStack(game, triggered);
  const name = nameOf(game.view, id);
  const choose = (attempt: Game): void =>
    announceTargets(attempt, id, definition, chooseModes(attempt, id, definition, {}), {});
  const obstacle = definition.targets || definition.modes ? obstacleTo(game, choose) : undefined;
  if (obstacle) {
    removeObject(game, id, game.view);
    game.log("near miss", "603.3d", () => story.removedFromStack(name, obstacle), { topic: "impossible offer" });
    return;
  }
  withWorkableAnswers(game, choose);
  game.log("trigger", "603.3", () => story.putOnStack(game.view, context.you, name, id));
  becomeTargets(game, id);
}

/** The source's name. An ability that triggers once for each player's creatures is told apart by that player. */
function sourceWords({ view }: Game, { definition, context }: StackedAbility): string {
  const isForOnePlayer =
    definition.kind === "triggered" && "on" in definition.trigger && definition.trigger.per === "object's controller";
  const player = isForOnePlayer ? context.event?.subject?.characteristics.controller : undefined;
  return `${nameOf(view, context.source)}${player === undefined ? "" : ` (for ${nameOf(view, player)})`}`;
}

/**
 * The event's object, for an ability that refers both to that object and to cards exiled with its source. The order of
 * such triggers matters.
 */
function rivalObject({ definition, context }: StackedAbility): ObjectId | undefined {
  const uses = (term: "event object" | "exiled with self"): boolean => mentions("effects", definition.effects, term);
  return uses("event object") && uses("exiled with self") ? context.event?.object : undefined;
}

/** The player's abilities in the order in which they will resolve. Nobody is asked to order identical ones. */
function inChosenOrder(game: Game, player: PlayerId, own: readonly StackedAbility[]): StackedAbility[] {
  if (own.length < 2) return [...own];
  const options = own.map((item) => {
    const name = item.definition.kind === "triggered" ? item.definition.name : undefined;
    const rival = own.some((other) => other !== item && other.definition === item.definition)
      ? rivalObject(item)
      : undefined;
    const whose = `${sourceWords(game, item)}${rival === undefined ? "" : ` (for ${nameOf(game.view, rival)})`}`;
    const label = `${whose}: ${name ?? describeAbility(item.definition)}`;
    const shown = (): Quotation => {
      const source = nameOf(game.view, item.context.source);
      const quote = name
        ? { text: name }
        : item.key === "reflexive"
          ? { text: describeAbility(item.definition, meanings(game.view, item.context)) }
          : quoteAlone(item.definition, source);
      return { ...quote, text: `${whose}: ${quote.text}` };
    };
    return { item, entity: item.context.source, label, shown, aliases: name ? [name] : [] };
  });
  const isOneAbility = own.every((item) => item.definition === own[0]?.definition && rivalObject(item) !== undefined);
  const presumed = isOneAbility ? "first" : undefined;
  return pickOrder(game, { player, forTeam: true, rule: "603.3b", prompt: prompts.orderTriggers, presumed }, options);
}

/**
 * Puts triggered abilities on the stack. The active player's go on first, so they resolve last. Each is a stage of its
 * own, since each may ask for targets.
 */
export function stackTriggered({ state }: Game, then: Action): Action {
  const waiting = state.triggered;
  const players = oneOfEachTeam(state, playersFrom(state));
  const forPlayer =
    (at: number): Action =>
    (game) => {
      const player = players[at];
      if (player === undefined) {
        game.update({ triggered: game.state.triggered.filter(({ context }) => !game.player(context.you).lost) });
        return then;
      }
      const own = waiting.filter(({ context }) => !areOpponents(state, context.you, player));
      // 805.7: a team orders all of its abilities together.
      const chooser = own.some(({ context }) => context.you === player) ? player : (own[0]?.context.you ?? player);
      return inChosenOrder(game, chooser, own).reduce(
        (next, triggered) => stacking(triggered, next),
        forPlayer(at + 1),
      );
    };
  return forPlayer(0);
}

function stacking(triggered: StackedAbility, then: Action): Action {
  return (game) => {
    game.update({ triggered: game.state.triggered.toSpliced(game.state.triggered.indexOf(triggered), 1) });
    stackOne(game, triggered);
    return then;
  };
}
