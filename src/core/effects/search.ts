/** Searching (701.23a). */

import type { ActionName } from "../../cards/index.ts";
import { pickEntities } from "../ask.ts";
import { save } from "../context.ts";
import { zoneChange } from "../events/kinds.ts";
import { performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown, owned } from "../information.ts";
import { qualitiesOf } from "../query/filters.ts";
import { includes, nonNegative, playersIn } from "../query/query.ts";
import { Refusal } from "../refusal.ts";
import type { ObjectId, PlayerId } from "../state/ids.ts";
import type { Context } from "../state.ts";
import { noteLookedAt } from "../visibility.ts";
import { nameOf } from "../wording/names.ts";
import * as prompts from "../wording/prompts/effects.ts";
import * as refusals from "../wording/refusals/effects.ts";
import * as story from "../wording/story/effects.ts";
import { requireGroup } from "./groups.ts";
import { addChange } from "./lasting.ts";
import type { Acting, EffectOf } from "./objects.ts";

function requireRelation(game: Game, { sharing, differing }: EffectOf<"search">, found: readonly ObjectId[]): void {
  const quality = sharing ?? differing;
  if (!quality || found.length < 2) return;
  const values = found.flatMap((id) => qualitiesOf(currentOrLastKnown(game.view, id).characteristics, quality));
  const commonest = Math.max(0, ...[...Map.groupBy(values, (value) => value).values()].map(({ length }) => length));
  if (sharing ? commonest < found.length : commonest > 1)
    throw new Refusal(refusals.foundCardsMustRelate(sharing, quality), "701.23a");
}

/** 701.23h: to search a library again in one resolution, before shuffling, is part of the same search. */
function continuesSearch(game: Game, context: Acting, owners: readonly PlayerId[]): boolean {
  const { history } = game.state;
  const name = `searched by ${context.actor} in the libraries of ${owners}`;
  const earlier = context.memory.saved[name];
  save(context, name, [], { amount: history.length });
  return (
    earlier !== undefined &&
    !history.slice(earlier.amount).some((event) => event.kind === "action" && event.name === "shuffle")
  );
}

export function cannotSearch(game: Game, context: Acting, { of = "actor" }: EffectOf<"search">): boolean {
  const { actor, you } = context;
  const isOwnDoing = you === actor && includes(game.query(context), of, actor);
  return (
    game.view.rulesOn(actor, "can't search").length > 0 ||
    (isOwnDoing && game.view.rulesOn(actor, "can't search by own effects").length > 0)
  );
}

/** Exiles the cards that a search found, so the rest of the searching effect has no cards to act on. */
function exileFound(game: Game, agent: Context, player: PlayerId, found: readonly ObjectId[]): readonly ObjectId[] {
  const exiled = performEvents(
    game,
    found.map((id) => zoneChange(game, id, "exile", { player })),
  );
  addChange(
    game,
    agent,
    { fixed: exiled.flatMap(({ object }) => object ?? []) },
    [{ change: "rule", rule: "may play", anyMana: "color" }],
    "forever",
  );
  return [];
}

export function search(game: Game, context: Acting, effect: EffectOf<"search">): readonly ObjectId[] {
  const { actor } = context;
  const query = game.query(context);
  const name = nameOf(game.view, actor);
  const isOwn = includes(query, effect.of ?? "actor", actor);
  const barred = cannotSearch(game, context, effect);
  // 724.1a: of several effects that control the player, the latest wins.
  const latest = (rule: "controlled while searching" | "exiles cards found"): Context | undefined =>
    isOwn && !barred ? game.view.rulesOn(actor, rule).at(-1)?.query.context : undefined;
  if (barred) game.log("near miss", "101.2", () => story.cannotSearch(name));
  const { zone: _, ...filter } = effect.filter;
  const zones = [...(barred ? [] : ["library" as const]), ...(effect.also ?? [])];
  const depth = Math.min(...game.view.rulesOn(actor, "search limit").map(({ rule }) => rule.count));
  const cards = playersIn(query, effect.of ?? "actor")
    .flatMap((owner) =>
      zones.flatMap((zone) =>
        owned(game.state, owner, zone)
          .toReversed()
          .slice(0, zone === "library" ? depth : undefined),
      ),
    )
    .filter((id) => query.matches(currentOrLastKnown(game.view, id), filter));
  const most = effect.count === "any" ? cards.length : nonNegative(query, effect.count);
  // 701.23b: a player needn't find a card with a stated quality, even if it is there.
  const optional =
    effect.upTo ||
    effect.sharing ||
    effect.differing ||
    effect.count === "any" ||
    Object.keys(filter).some((field) => field !== "kind" && field !== "owner");
  const asking = {
    player: latest("controlled while searching")?.you ?? actor,
    rule: "701.23a",
    prompt: (): string => prompts.searchFor(game.view, context, effect.filter),
  };
  const isPublic = (id: ObjectId): boolean => currentOrLastKnown(game.view, id).object.zone === "graveyard";
  const [obvious, others] = effect.every ? [cards.filter(isPublic), cards.filter((id) => !isPublic(id))] : [[], cards];
  const found = [...obvious, ...pickEntities(game, asking, others, optional ? 0 : most, most - obvious.length)];
  requireRelation(game, effect, found);
  requireGroup(query, { total: effect.total }, found, "701.23a");
  noteLookedAt(context, actor, found);
  if (barred) return found;
  game.log("event", "701.23a", () => story.searches(game.view, name, found));
  const agent = latest("exiles cards found");
  const kept = agent ? exileFound(game, agent, actor, found) : found;
  if (continuesSearch(game, context, playersIn(query, effect.of ?? "actor"))) return kept;
  const own: ActionName[] = isOwn ? ["search own library"] : [];
  performEvents(
    game,
    (["search", ...own] as const).map((name) => ({ kind: "action", name, player: actor })),
  );
  return kept;
}
