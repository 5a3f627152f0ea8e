import type { Filter, Ref } from "../../cards/index.ts";
import {
  attachmentsOf,
  attackedBy,
  bandOf,
  cardsInLibrary,
  currentInformation,
  currentOrLastKnown,
  defenderOf,
  owned,
} from "../information.ts";
import { activePlayers, opponentsOf, playersFrom, primaryActivePlayer, teamOf } from "../players.ts";
import { Unsupported } from "../refusal.ts";
import { type Entity, isObject, isPlayer, type ObjectId, type PastEvent, type PlayerId } from "../state.ts";
import * as refusals from "../wording/refusals/game.ts";
import { targetsOf } from "./filters.ts";
import { matchesEvent } from "./patterns.ts";
import {
  acquiredThrough,
  chosenFor,
  copiedAt,
  findObject,
  followObject,
  followObjects,
  informationAbout,
  informationAboutAll,
  nonNegative,
  playersIn,
  type Query,
  satisfying,
  zonesOf,
} from "./query.ts";
import { opponentsVoting, votersFor, withMostVotes, withVotes } from "./votes.ts";

function maybe(entity: Entity | undefined): Entity[] {
  return entity === undefined ? [] : [entity];
}

function distinct(entities: readonly Entity[]): Entity[] {
  return [...new Set(entities)];
}

function defendingPlayers(query: Query): Entity[] {
  const { view, context } = query;
  const candidates = [
    context.affected,
    context.source,
    context.event?.object,
    context.event?.source,
    informationAbout(query, context.source).object.attachedTo,
  ];
  for (const entity of candidates) {
    const attacked =
      entity !== undefined && isObject(entity) ? currentOrLastKnown(view, entity).object.attacking : undefined;
    if (attacked !== undefined) return [defenderOf(view, attacked)];
  }
  if (context.event?.kind === "attack") return maybe(context.event.player);
  return [
    ...(context.memory.saved["defending player"]?.entities ?? opponentsOf(view.state, primaryActivePlayer(view.state))),
  ];
}

/** 805.10c. Where this leaves several, an effect has its controller pick one. */
function attackingPlayers(query: Query): Entity[] {
  const { view, context } = query;
  if (context.event?.kind === "attack" && context.event.by !== undefined) return [context.event.by];
  const chosen = context.memory.saved["attacking player"]?.entities;
  if (chosen) return [...chosen];
  const { blocking = [] } = informationAbout(query, context.source).object;
  const controllers = blocking.map((id) => currentOrLastKnown(view, id).characteristics.controller);
  return controllers.length > 0 ? distinct(controllers) : activePlayers(view.state);
}

/**
 * 608.2h, 704.5m: the ability triggered as a step began, and its Aura has since been put into the graveyard for having
 * lost its host, so it was last attached to nothing. Other abilities keep the host, since their "it" may mean that object.
 */
function enchantedNothing({ view, context }: Query): boolean {
  if (context.event?.kind !== "step" || view.state.objects[context.source]) return false;
  const host = currentOrLastKnown(view, context.source).object.attachedTo;
  if (host === undefined || isPlayer(host) || view.state.objects[host]) return false;
  return view.state.history.some(
    (event) =>
      event.kind === "move" && event.was?.object.id === context.source && event.partOf === "state-based action",
  );
}

function named(query: Query, ref: Extract<Ref, string>): Entity[] {
  const { view, context } = query;
  const { state } = view;
  const ofEvents = (part: (event: PastEvent) => Entity | undefined): Entity[] =>
    context.event ? distinct((context.event.group ?? [context.event]).flatMap((event) => maybe(part(event)))) : [];
  switch (ref) {
    case "self":
      return [context.source];
    case "you":
      return [context.you];
    case "attached":
      if (enchantedNothing(query)) return [];
      return maybe(informationAbout(query, context.source).object.attachedTo).filter(
        (host) => !context.presentOnly || isPlayer(host) || state.objects[host],
      );
    case "each player":
      return playersFrom(state);
    case "each opponent":
      return opponentsOf(state, context.you);
    case "each other player":
      return playersFrom(state).filter((player) => player !== context.you);
    case "active player":
      return [...(context.memory.saved[ref]?.entities ?? activePlayers(state))];
    case "defending player":
      return defendingPlayers(query);
    case "chosen player":
      return maybe(chosenFor(query, "player") as PlayerId | undefined);
    case "chosen permanent":
      return state.zones.battlefield.filter(
        (id) => id === chosenFor(query, "permanent") && currentInformation(view, id),
      );
    case "initiative holder":
      return maybe(state.initiative);
    case "attacking player":
      return attackingPlayers(query);
    case "banded with self":
      return bandOf(state, context.source).filter((id) => id !== context.source);
    case "with votes":
      return withVotes(context).filter((choice) => typeof choice !== "string");
    case "with most votes":
      return withMostVotes(context).filter((choice) => typeof choice !== "string");
    case "opponents who voted with you":
      return opponentsVoting(state, context, true);
    case "opponents who voted against you":
      return opponentsVoting(state, context, false);
    case "monarch":
      return maybe(state.monarch);
    case "exiled with self": {
      const { id, previous } = currentOrLastKnown(view, context.source).object;
      const entered = previous !== undefined && state.departed[previous]?.resolved ? previous : id;
      const [through, since] = [acquiredThrough(query), copiedAt(query)];
      return state.zones.exile.filter(
        (card) =>
          state.objects[card]?.exiledThrough === through &&
          (state.objects[card]?.timestamp ?? 0) >= since &&
          [id, entered].some((source) => state.objects[card]?.exiledBy === source),
      );
    }
    case "assimilated with self":
      return state.zones.battlefield.filter((id) => state.objects[id]?.assimilatedBy?.includes(context.source));
    case "put by self":
      return state.zones.battlefield.filter((id) => state.objects[id]?.putBy === context.source);
    case "paired with self":
      return maybe(informationAbout(query, context.source).object.pairedWith);
    case "event object":
      return ofEvents((event) => event.object);
    case "event player":
      return ofEvents((event) => event.player);
    case "event source":
      return ofEvents((event) => event.source);
    case "event targets":
      return context.event?.subject ? distinct(targetsOf(context.event.subject)) : [];
    case "event host":
      return maybe(context.event?.subject?.object.attachedTo);
    case "event recipient":
      return ofEvents((event) => event.object ?? event.player);
    case "each":
      return maybe(context.each);
    case "actor":
      return [context.actor ?? context.you];
    case "affected":
      return maybe(context.affected);
  }
}

function saysWhere({ zone, anyOf, allOf }: Filter): boolean {
  return zone !== undefined || anyOf?.every(saysWhere) === true || allOf?.some(saysWhere) === true;
}

function matching(query: Query, filter: Filter): ObjectId[] {
  if (filter.is) {
    // A filter that says where the object is asks about it as it is now.
    const now =
      saysWhere(filter) || filter.kind === "permanent" || filter.kind === "spell" || query.context.presentOnly;
    const { is, ...rest } = filter;
    return (
      query
        .refs(is)
        .filter(isObject)
        // 713.8e: a melded or merged permanent that has left is as many cards as it had.
        .flatMap((id) =>
          filter.kind === "card" && query.view.state.departed[id]?.object.components ? followObjects(query, id) : id,
        )
        .filter((id) => {
          // A permanent that has just left the battlefield matches "card" only as the object that it became in its new
          // zone.
          const last = informationAbout(query, id);
          const leftPlay = filter.kind === "card" && last.object.zone === "battlefield";
          const info = now ? findObject(query, id) : (leftPlay && findObject(query, id)) || last;
          return info !== undefined && query.matches(info, rest);
        })
    );
  }
  const found: ObjectId[] = [];
  for (const zone of zonesOf(filter)) {
    for (const id of query.view.state.zones[zone]) {
      const info = currentInformation(query.view, id);
      if (!info || info.object.kind === "emblem" || info.object.kind === "designation") continue;
      if (id === query.view.state.prospect && !query.context.affecting) continue;
      if (query.matches(info, filter)) found.push(id);
    }
  }
  return found;
}

/** Each of those players' libraries, top first. */
function libraries(query: Query, of: Ref = "actor"): ObjectId[][] {
  return playersIn(query, of).map((player) => cardsInLibrary(query.view.state, player).reverse());
}

export function evaluateRef(query: Query, ref: Ref): readonly Entity[] {
  if (typeof ref === "string") return named(query, ref);
  const { view, context } = query;
  switch (ref.ref) {
    case "target":
      return context.part?.targets[ref.index] ?? [];
    case "saved":
      return context.memory.saved[ref.drawers ? `${ref.name} drawers` : ref.name]?.entities ?? [];
    case "rest":
      return (context.memory.saved[ref.name]?.after ?? []).filter(
        (entity) => isPlayer(entity) || followObject(query, entity) === entity,
      );
    case "granter":
      if (ref.id === undefined) throw new Unsupported(refusals.unknownGranter());
      return [ref.id as ObjectId];
    case "used for": {
      const used = informationAbout(query, context.source).object.usedFor?.[ref.keyword] ?? [];
      // The materials used to craft count only while they are cards in exile.
      return ref.keyword === "craft"
        ? used.filter((one) => !isPlayer(one) && query.view.state.objects[one]?.kind === "card")
        : used;
    }
    case "all":
      return matching(query, ref.filter);
    case "controller":
      return distinct(
        query
          .refs(ref.of)
          .map((entity) => (isPlayer(entity) ? entity : informationAbout(query, entity).characteristics.controller)),
      );
    case "owner":
      return distinct(
        query.refs(ref.of).map((entity) => (isPlayer(entity) ? entity : informationAbout(query, entity).object.owner)),
      );
    case "opponents":
      return distinct(playersIn(query, ref.of).flatMap((player) => opponentsOf(view.state, player)));
    case "voters":
      return votersFor(context, ref.word);
    case "team":
      return distinct(playersIn(query, ref.of).flatMap((player) => teamOf(view.state, player)));
    case "host":
      return distinct(informationAboutAll(query, ref.of).flatMap(({ object }) => maybe(object.attachedTo)));
    case "left":
    case "right":
      return playersIn(query, ref.of).flatMap((player) =>
        maybe(
          playersFrom(view.state, player)
            .filter((other) => other !== player)
            .at(ref.ref === "left" ? 0 : -1),
        ),
      );
    case "targets":
      return distinct(
        query
          .refs(ref.of)
          .filter(isObject)
          .flatMap((id) => targetsOf(currentOrLastKnown(view, id))),
      );
    case "source":
      return query
        .refs(ref.of)
        .filter(isObject)
        .flatMap((id) => maybe(currentOrLastKnown(view, id).object.ability?.context.source));
    case "attachments":
      return query
        .refs(ref.of)
        .filter(isObject)
        .flatMap((id) => view.state.departed[id]?.attachments ?? attachmentsOf(view, id))
        .map(({ object }) => object.id);
    case "attacked":
      return distinct(informationAboutAll(query, ref.of).flatMap(({ object }) => maybe(attackedBy(object))));
    case "both":
      return distinct(ref.of.flatMap((part) => query.refs(part)));
    case "where":
      return satisfying(query, ref.of, ref.condition);
    case "top":
      return libraries(query, ref.of).flatMap((library) => library.slice(0, nonNegative(query, ref.count)));
    case "graveyard top":
      return playersIn(query, ref.of).flatMap((player) => {
        const cards = owned(view.state, player, "graveyard").reverse();
        const fits = (id: ObjectId): boolean => query.matches(currentOrLastKnown(view, id), ref.filter);
        return ref.count === undefined
          ? cards.slice(0, Math.max(0, cards.indexOf(context.source))).filter(fits)
          : cards.filter(fits).slice(0, nonNegative(query, ref.count));
      });
    case "top until":
      return libraries(query, ref.of).flatMap((library) => {
        let wanted = nonNegative(query, ref.totalManaValue ?? ref.count ?? 1);
        if (wanted === 0) return [];
        const last = library.findIndex((id) => {
          const card = currentOrLastKnown(view, id);
          if (query.matches(card, ref.filter)) wanted -= ref.totalManaValue ? card.characteristics.manaValue : 1;
          return wanted <= 0;
        });
        return last < 0 ? library : library.slice(0, last + 1);
      });
    case "history":
      return distinct(
        view.state.history
          .filter((event) => matchesEvent(query, ref.of, event))
          .flatMap((event) => maybe(event.object)),
      );
    case "chosen":
      throw new Unsupported(refusals.choiceWithinChoice());
  }
}
