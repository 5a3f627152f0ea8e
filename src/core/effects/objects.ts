/** Working out whom and what an effect acts on, asking where the effect leaves a choice. */

import type { Quotation } from "../../cards/describe/quotation.ts";
import type { Chosen, Effect, Ref } from "../../cards/index.ts";
import { offer, pickEntities, pickMany } from "../ask.ts";
import { save } from "../context.ts";
import type { Game } from "../game.ts";
import { cardsInLibrary, currentInformation, currentOrLastKnown } from "../information.ts";
import { areOpponents, opponentsOf, playerAt, playersFrom } from "../players.ts";
import { followObjects, nonNegative, playersIn, type Query } from "../query/query.ts";
import { Refusal } from "../refusal.ts";
import {
  type Context,
  type Entity,
  type EventCause,
  isObject,
  isPlayer,
  type ObjectId,
  type ObjectInformation,
  type PlayerId,
} from "../state.ts";
import { mayLookAt } from "../visibility.ts";
import { textBeingFollowed } from "../wording/in-play.ts";
import { nameOf } from "../wording/names.ts";
import * as prompts from "../wording/prompts/effects.ts";
import * as refusals from "../wording/refusals/effects.ts";
import { canReachTotal, requireGroup } from "./groups.ts";
import type { Outcome, Proposal } from "./outcome.ts";

export type EffectOf<Kind extends Effect["do"]> = Effect & { readonly do: Kind };
/** How to carry out each kind of effect in a group. */
export type Performers<Group extends Effect> = {
  readonly [Kind in Group["do"]]: (game: Game, context: Context, effect: EffectOf<Kind>) => Outcome | Proposal;
};
export type Acting = Context & { readonly actor: PlayerId };

/** A context for each player who carries the effect out, in turn order (101.4). */
export function actors(game: Game, context: Context, who: Ref = "you"): Acting[] {
  const players = playersIn(game.query(context), who);
  return playersFrom(game.state)
    .filter((player) => players.includes(player))
    .map((actor) => ({ ...context, actor }));
}

/** Keeps the outcome under the effect's name for it, if it has one. Returns whether the effect was done. */
export function saveOutcome(game: Game, context: Context, effect: Effect, outcome: Outcome): boolean {
  const { entities = [], amount = entities.length, done = true } = outcome;
  if (!effect.as) return done;
  const query = game.query(context);
  const after = entities.flatMap((entity): Entity[] => (isObject(entity) ? followObjects(query, entity) : [entity]));
  save(context, effect.as, entities, { after, amount });
  return done;
}

/** Marks an event as caused by this ability. */
export function causedBy(context: Context): EventCause {
  return context.payingCost
    ? { cause: context.source }
    : { cause: context.source, causer: context.you, byEffect: true };
}

export interface Picking {
  /** Completes "Choose what to ...". */
  readonly verb: string;
  /** Which objects the effect can act on. */
  readonly able?: (info: ObjectInformation, query: Query) => boolean;
  /** Which of those objects the effect could do anything with. While there is one, no other can be chosen (608.2d). */
  readonly suitable?: (entity: Entity) => boolean;
  /** The effect moves nothing, so it can choose what is on its way to another zone (614.13a). */
  readonly movesNothing?: boolean;
}

function isChosen(ref: Ref): ref is Chosen {
  return typeof ref === "object" && ref.ref === "chosen";
}

/**
 * The objects and players that `ref` means, under their present ids, without any that are gone or that the effect can't
 * act on.
 */
export function available(query: Query, ref: Ref, able?: Picking["able"]): Entity[] {
  return query.refs(ref).flatMap((entity): Entity[] => {
    if (isPlayer(entity)) return playerAt(query.view.state, entity).lost ? [] : [entity];
    return followObjects(query, entity).filter((id) => {
      const info = currentInformation(query.view, id);
      return info !== undefined && (!able || able(info, query));
    });
  });
}

/** Lists, for each object that these parts of a cost call for, the candidates that could be used as that object. */
function placesIn(query: Query, parts: readonly Ref[], able: Picking["able"]): Entity[][] {
  return parts.flatMap((part) => {
    if (!isChosen(part)) return available(query, part, able).map((one) => [one]);
    const length = part.count === "any" || part.upTo ? 0 : nonNegative(query, part.count);
    return Array.from({ length }, () => available(query, part.from, able));
  });
}

/** 118.3: whether every place can have an object of its own, besides those that are taken. */
function canFill([first, ...rest]: readonly Entity[][], taken: readonly Entity[]): boolean {
  return !first || first.some((one) => !taken.includes(one) && canFill(rest, [...taken, one]));
}

/** A cost such as "a Swamp and a Forest" takes different objects, each of which leaves enough for the rest. */
function pickApart(game: Game, context: Context, parts: readonly Ref[], picking: Picking): Entity[] {
  const taken: Entity[] = [];
  for (const [at, part] of parts.entries()) {
    const later = placesIn(game.query(context), parts.slice(at + 1), picking.able);
    const suitable = (one: Entity): boolean =>
      !taken.includes(one) && (picking.suitable?.(one) ?? true) && canFill(later, [...taken, one]);
    taken.push(...pick(game, context, part, { ...picking, suitable }));
  }
  return [...new Set(taken)];
}

/** Whether there are enough objects or players for the effect to be done in full. */
export function enough(query: Query, ref: Ref, able?: Picking["able"]): boolean {
  if (typeof ref === "object" && ref.ref === "both")
    return (
      ref.of.every((part) => enough(query, part, able)) &&
      (!query.context.payingCost || canFill(placesIn(query, ref.of, able), []))
    );
  if (isChosen(ref) && ref.total && !canReachTotal(query, ref, available(query, ref.from, able))) return false;
  if (isChosen(ref))
    return (
      ref.count === "any" ||
      ref.upTo === true ||
      available(query, ref.from, able).length >= nonNegative(query, ref.count)
    );
  if (typeof ref === "object" && ref.ref === "all" && !ref.filter.is) return true;
  const wanted = typeof ref === "object" && ref.ref === "top" ? nonNegative(query, ref.count) : 1;
  return available(query, ref, able).length >= wanted;
}

/**
 * The objects and players that the reference names, or that could be chosen for it. An object that is already on its
 * way to another zone can't be chosen.
 */
export function candidatesFor(game: Game, query: Query, ref: Ref, able?: Picking["able"]): readonly Entity[] {
  if (typeof ref === "object" && ref.ref === "both")
    return ref.of.flatMap((part) => candidatesFor(game, query, part, able));
  if (!isChosen(ref)) return able ? available(query, ref, able) : query.refs(ref);
  return available(query, ref.from, able).filter(
    (entity) => !game.circumstances.changingZones.some((id) => id === entity),
  );
}

/** 800.4g: another player chooses for one who has left the game, and another opponent for an opponent. */
function inPlaceOfDeparted(
  { view: { state }, context: { you } }: Query,
  choosers: readonly PlayerId[],
): readonly PlayerId[] {
  const [named, other] = choosers;
  if (named === undefined || other !== undefined || !playerAt(state, named).lost) return choosers;
  return areOpponents(state, named, you) ? opponentsOf(state, you) : playersFrom(state);
}

/** 614.13b: a card that is on its way out of a library is passed over. */
function topCards(game: Game, query: Query, ref: Extract<Ref, { ref: "top" }>, able: Picking["able"]): Entity[] {
  const { changingZones } = game.circumstances;
  const count = nonNegative(query, ref.count);
  return playersIn(query, ref.of ?? "actor").flatMap((player) =>
    cardsInLibrary(game.state, player)
      .filter((id) => !changingZones.includes(id))
      .reverse()
      .slice(0, count)
      .filter((id) => !able || able(currentOrLastKnown(game.view, id), query)),
  );
}

export function pick(game: Game, context: Context, ref: Ref, picking: Picking): Entity[] {
  const { verb, able, suitable = (): boolean => true } = picking;
  const query = game.query(context);
  if (typeof ref === "object" && ref.ref === "both")
    return context.payingCost
      ? pickApart(game, context, ref.of, picking)
      : [...new Set(ref.of.flatMap((part) => pick(game, context, part, picking)))];
  if (typeof ref === "object" && ref.ref === "top") return topCards(game, query, ref, able);
  if (!isChosen(ref)) return available(query, ref, able);
  const all = picking.movesNothing ? available(query, ref.from, able) : candidatesFor(game, query, ref, able);
  const candidates = all.filter(suitable);
  const most = ref.count === "any" ? candidates.length : nonNegative(query, ref.count);
  if (ref.random) return game.shuffled(candidates).slice(0, most);
  const choosers = inPlaceOfDeparted(query, playersIn(query, ref.by ?? "actor"));
  const source = (): string => nameOf(game.view, context.source);
  const [player] = pickEntities(
    game,
    { player: context.you, rule: "608.2d", prompt: () => prompts.whoChooses(source()) },
    choosers,
    1,
    1,
  );
  if (player === undefined) return [];
  // 406.4: a player who can't see exiled cards can't tell them apart.
  const isUnseen = (one: Entity): boolean =>
    isObject(one) && game.state.objects[one]?.faceDown === "hidden" && !mayLookAt(game.view, player, one);
  if (ref.count !== "any" && !ref.upTo && candidates.length > most && candidates.every(isUnseen))
    return game.shuffled(candidates).slice(0, most);
  const least = ref.count === "any" || ref.upTo ? 0 : most;
  const prompt = (): string => prompts.chooseObjects(game.view, context, verb, ref);
  const quote = (): Quotation | undefined => textBeingFollowed(game.view, context);
  const rule = context.payingCost ? "601.2h" : "608.2d";
  const explain = (answer: unknown): Refusal | undefined =>
    typeof answer === "number"
      ? new Refusal(refusals.cannotBeChosen(game.view, answer, source(), verb), rule)
      : undefined;
  const asking = { player, rule, explain, prompt, quote };
  if (ref.total || ref.differing) {
    const suggested = ref.total?.op === ">=" ? [...candidates.keys()] : [];
    const group = pickMany(game, { ...asking, suggested }, offer(game, candidates), least, most);
    requireGroup(query, ref, group, rule);
    return group;
  }
  if (!game.state.firstReleaseQuestions) return pickEntities(game, asking, candidates, least, most);
  // The first release offered the unsuitable ones too.
  const chosen = pickEntities(game, asking, all, least, most);
  const refusal = candidates.length > 0 && explain(chosen.find((entity) => !suitable(entity)));
  if (refusal) throw refusal;
  return chosen;
}

export function pickObjects(game: Game, context: Context, ref: Ref, picking: Picking): ObjectId[] {
  return pick(game, context, ref, picking).filter(isObject);
}

/** For effects that only read: what the reference names, even if gone, or what is chosen. */
export function pickToRead(game: Game, context: Context, ref: Ref, verb: string): readonly Entity[] {
  return isChosen(ref) || (typeof ref === "object" && ref.ref === "both")
    ? pick(game, context, ref, { verb })
    : game.query(context).refs(ref);
}

export const onBattlefield = ({ object }: ObjectInformation): boolean => object.zone === "battlefield";
