/** Keyword actions (701). */

import type { ActionName } from "../../cards/index.ts";
import { KEYWORD_ACTIONS } from "../../cards/index.ts";
import { ACTION_STEPS, type BuiltInAction } from "../../cards/keywords/actions.ts";
import { UNDERCITY } from "../../cards/keywords/undercity.ts";
import { offer, pickEntities, pickOne } from "../ask.ts";
import { isA } from "../characteristics.ts";
import { recipient, zoneChange } from "../events/kinds.ts";
import { performEvents, simultaneously } from "../events/perform-events.ts";
import { proposed, replacementEffectsFor } from "../events/replacement-effects.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown, objectsIn, owned } from "../information.ts";
import { byTeam, playersFrom } from "../players.ts";
import { findObject, informationAbout, nonNegative } from "../query/query.ts";
import { withinLimit } from "../refusal.ts";
import {
  type Context,
  type Entity,
  type GameEvent,
  isObject,
  isPlayer,
  type ObjectId,
  type PlayerId,
} from "../state.ts";
import * as prompts from "../wording/prompts/effects.ts";
import * as story from "../wording/story/effects.ts";
import { assimilate } from "./assimilate.ts";
import { countersOf } from "./counters.ts";
import { venture } from "./dungeons.ts";
import { oneAtATime } from "./in-step.ts";
import { clash, fateseal, scry, surveil } from "./library-actions.ts";
import { type Acting, actors, causedBy, type EffectOf, pickObjects, pickToRead } from "./objects.ts";
import type { Outcome } from "./outcome.ts";
import { tempt } from "./ring.ts";
import { timeTravel } from "./time-travel.ts";

type Action = EffectOf<"action">;

function proliferate(game: Game, context: Acting): Outcome {
  const player = context.actor;
  const all: Entity[] = [
    ...objectsIn(game.view, "battlefield").map(({ object }) => object.id),
    ...playersFrom(game.state),
  ];
  const able = all.filter((entity) => Object.keys(countersOf(game, entity)).length > 0);
  const entities = pickEntities(game, { player, rule: "701.34a", prompt: prompts.proliferate }, able, 0, able.length);
  // 701.34b: a team gets just one more poison counter.
  const poisoned = entities.filter(isPlayer).filter((chosen) => game.player(chosen).counters.poison);
  const asking = { player, rule: "701.34b", prompt: prompts.whichTeammateIsPoisoned };
  const getPoison = byTeam(game.state, poisoned).map((team) =>
    team.length > 1 ? pickOne(game, asking, offer(game, team)) : team[0],
  );
  const events = entities.flatMap((entity) =>
    Object.keys(countersOf(game, entity))
      .filter((counter) => counter !== "poison" || !isPlayer(entity) || getPoison.includes(entity))
      .map(
        (counter): GameEvent => ({
          kind: "add counters",
          ...recipient(entity),
          counter,
          amount: 1,
          by: player,
          rule: "701.34a",
          ...causedBy(context),
        }),
      ),
  );
  performEvents(game, events);
  return { entities };
}

/** Several cards are manifested one at a time. */
function manifest(game: Game, context: Acting, effect: Action, faceDown: "manifest" | "cloak"): Outcome {
  const cards = pickObjects(game, context, effect.what ?? { ref: "top", count: effect.amount ?? 1 }, {
    verb: faceDown,
  });
  const more = {
    arriving: { faceDown, controller: context.actor },
    rule: KEYWORD_ACTIONS[faceDown],
    ...causedBy(context),
  };
  return {
    entities: cards.filter((id) => performEvents(game, [zoneChange(game, id, "battlefield", more)]).length > 0),
  };
}

const BUILT_IN: Readonly<
  Record<BuiltInAction, (game: Game, context: Acting, effect: Action, amount: number) => Outcome>
> = {
  scry: (game, { actor: player }, _, amount) => scry(game, [{ player, amount }]),
  surveil: (game, context, _, amount) => surveil(game, context, amount),
  fateseal: (game, { actor }, _, amount) => fateseal(game, actor, amount),
  "time travel": timeTravel,
  proliferate,
  manifest: (game, context, effect) => manifest(game, context, effect, "manifest"),
  cloak: (game, context, effect) => manifest(game, context, effect, "cloak"),
  clash,
  assimilate,
  "venture into the dungeon": (game, { actor }) => {
    venture(game, actor);
    return {};
  },
  "venture into Undercity": (game, { actor }) => {
    venture(game, actor, UNDERCITY);
    return {};
  },
  "be tempted by the Ring": (game, { actor }) => ({ entities: [tempt(game, actor) ?? []].flat() }),
};

/** The actions that a permanent's controller does for it, even once it has left. */
const DONE_BY_PERMANENT: readonly Action["action"][] = ["explore", "connive", "endure"];
const DONE_TO_PERMANENT: readonly Action["action"][] = ["monstrosity", "adapt", "goad", "exert", "detain", "suspect"];
const NOTHING_FOR_ZERO: readonly Action["action"][] = ["scry", "surveil", "fateseal", "connive", "endure"];
/** The actions whose amount is the number of times to do them. */
const REPEATED: readonly Action["action"][] = ["investigate", "explore", "proliferate", "populate", "manifest dread"];

/** The amount of a scry event is how many cards were looked at. */
function cardsSeen(game: Game, player: PlayerId, amount: number): number {
  return Math.min(amount, owned(game.state, player, "library").length);
}

/** 614.1a: whether a replacement effect has had something else happen in place of the action. */
function isReplaced(
  game: Game,
  player: Acting["actor"],
  { action }: Action,
  amount: number,
  object?: ObjectId,
): boolean {
  const event: GameEvent = { kind: "action", name: `start to ${action}`, player, object, amount };
  const watching = replacementEffectsFor(game.view, proposed(game.view, event), game.circumstances.replacing);
  return watching.length > 0 && performEvents(game, [event]).length === 0;
}

function once(game: Game, context: Acting, effect: Action, amount: number, object?: ObjectId): Outcome {
  const { action } = effect;
  if (isReplaced(game, context.actor, effect, amount, object)) return {};
  let outcome: Outcome;
  let explored: ObjectId | undefined;
  if (action in BUILT_IN) outcome = BUILT_IN[action as BuiltInAction](game, context, effect, amount);
  else {
    game.log("event", KEYWORD_ACTIONS[action], () =>
      story.performsKeywordAction(
        game.view,
        object ?? context.actor,
        action,
        effect.amount === undefined || REPEATED.includes(action) ? undefined : amount,
      ),
    );
    const inner = { ...context, each: object, memory: { ...context.memory, saved: {} } };
    const first = game.state.objects.length;
    game.engine.perform(
      game,
      inner,
      ACTION_STEPS[action as Exclude<typeof action, BuiltInAction>](amount, effect.subtype ?? "Zombie"),
    );
    const { army, hit, result = hit, top } = inner.memory.saved as Context["memory"]["saved"];
    if (action === "explore") explored = top?.entities.find(isObject);
    outcome = {
      entities:
        army?.entities ??
        result?.entities ??
        (object === undefined ? game.state.zones.battlefield.filter((id) => id >= first) : [object]),
    };
  }
  const size = action === "scry" ? cardsSeen(game, context.actor, amount) : amount;
  const subject = action === "be tempted by the Ring" ? outcome.entities?.find(isObject) : object;
  const names: ActionName[] = [action];
  if (explored !== undefined)
    names.push(
      isA(currentOrLastKnown(game.view, explored).characteristics, "land")
        ? "explore a land card"
        : "explore a nonland card",
    );
  performEvents(
    game,
    names.map((name) => ({ kind: "action", name, player: context.actor, object: subject, amount: size, x: context.x })),
  );
  return outcome;
}

function performFor(game: Game, acting: Acting, effect: Action): Outcome[] {
  const { action } = effect;
  const amount = nonNegative(game.query(acting), effect.amount ?? 1);
  if (amount === 0 && NOTHING_FOR_ZERO.includes(action)) return [];
  const times = Array.from({ length: REPEATED.includes(action) ? withinLimit(amount, "repetitions") : 1 });
  if (!DONE_BY_PERMANENT.includes(action) && !DONE_TO_PERMANENT.includes(action))
    return times.map(() => once(game, acting, effect, amount));
  const subjects = pickToRead(game, acting, effect.what ?? "self", action).filter(isObject);
  const ordering = { source: acting.source, rule: action === "connive" ? "701.50c" : "701.44d" };
  return (action === "explore" || action === "connive" ? oneAtATime(game, subjects, ordering) : subjects).flatMap(
    (id) => {
      const { object, characteristics } = informationAbout(game.query(acting), id);
      if (DONE_BY_PERMANENT.includes(action))
        return times.map(() => once(game, { ...acting, actor: characteristics.controller }, effect, amount, object.id));
      const already =
        (action === "monstrosity" && "monstrous" in object.marks) ||
        (action === "suspect" &&
          ("suspected" in object.marks || game.view.rulesOn(object.id, "can't become suspected").length > 0));
      return already || findObject(game.query(acting), id)?.object.zone !== "battlefield"
        ? []
        : [once(game, acting, effect, amount, object.id)];
    },
  );
}

/** 701.22c. */
function scryTogether(game: Game, players: readonly Acting[], effect: Action): Outcome {
  const scrying = players
    .map((acting) => ({ player: acting.actor, amount: nonNegative(game.query(acting), effect.amount ?? 1) }))
    .filter(({ player, amount }) => amount > 0 && !isReplaced(game, player, effect, amount));
  const outcome = scry(game, scrying);
  performEvents(
    game,
    scrying.map(({ player, amount }) => ({
      kind: "action",
      name: "scry",
      player,
      amount: cardsSeen(game, player, amount),
    })),
  );
  return { ...outcome, done: scrying.length > 0 };
}

export function performKeywordAction(game: Game, context: Context, effect: Action): Outcome {
  const players = actors(game, context, effect.who);
  if (effect.action === "scry" && players.length > 1) return scryTogether(game, players, effect);
  const outcomes: Outcome[] = [];
  const act = (): void => {
    outcomes.push(...players.flatMap((acting) => performFor(game, acting, effect)));
  };
  // 101.4: what several players each do once is one event, as far as triggers can tell.
  const isOnce = !REPEATED.includes(effect.action) || (effect.amount ?? 1) === 1;
  if (players.length > 1 && isOnce) simultaneously(game, act);
  else act();
  return {
    entities: outcomes.flatMap(({ entities }) => entities ?? []),
    amount: outcomes[0]?.amount,
    done: outcomes.length > 0 && outcomes.every(({ done }) => done !== false),
  };
}
