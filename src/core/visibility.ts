/** Who may look at a card. */

import { partsOf } from "../cards/visit.ts";
import { has } from "./characteristics.ts";
import { save } from "./context.ts";
import { currentOrLastKnown, owned } from "./information.ts";
import { areOpponents, isActive, playersFrom } from "./players.ts";
import { followObject, includes } from "./query/query.ts";
import { Unsupported } from "./refusal.ts";
import type { Context, Entity, GameObject, ObjectId, PlayerId, State } from "./state.ts";
import type { View } from "./view.ts";
import { whoLooksIsUnknown } from "./wording/setup.ts";

/** Notes, for the rest of the resolution, that the player has looked at these cards. */
export function noteLookedAt(context: Context, player: PlayerId, cards: readonly Entity[]): void {
  const name = `looked at by ${player}`;
  save(context, name, [...(context.memory.saved[name]?.entities ?? []), ...cards]);
}

/** The players who have looked at the card in this resolution. */
export function whoLookedAt(state: State, { memory }: Context, card: ObjectId): PlayerId[] {
  return playersFrom(state).filter((player) => memory.saved[`looked at by ${player}`]?.entities.includes(card));
}

/** 406.3: a card that is exiled face down is hidden from all but those who looked at it first, or are allowed to. */
function mayLookInExile(view: View, player: PlayerId, object: GameObject): boolean {
  if (object.lookedAtBy?.includes(player)) return true;
  // 702.143a.
  if (object.marks.foretold !== undefined && object.owner === player) return true;
  // A card that exiles another face down and lets a player play it also lets them look at it.
  const permissions = view
    .rulesOn(object.id, "may play")
    .filter(
      ({ query }) =>
        object.exiledBy !== undefined &&
        followObject(query, object.exiledBy) === followObject(query, query.context.source),
    );
  if (permissions.some(({ rule, query }) => includes(query, rule.who ?? "you", player))) return true;
  if (object.exiledBy === undefined) return false;
  const { object: source, characteristics } = currentOrLastKnown(view, object.exiledBy);
  // 702.75a.
  if (has(characteristics, "hideaway") && characteristics.controller === player) return true;
  // A permission that has ended still lets its player look, and nothing records who had it.
  const permits = partsOf("card", source.card, "change").some(
    (one) => one.change === "rule" && (one.rule === "may play" || one.rule === "may be looked at"),
  );
  if (
    permits &&
    permissions.length + view.rulesOn(object.id, "may be looked at").length === 0 &&
    !object.lookedAtBy?.length
  )
    throw new Unsupported(whoLooksIsUnknown(view, source.id));
  return false;
}

/** 701.20a, 702.57b, 702.94b: a card in a hand that its activated ability, forecast or miracle keeps revealed. */
function staysRevealed(state: State, { id }: GameObject): boolean {
  const forecast = state.history.some(
    (event) => event.kind === "activate" && event.name === "forecast" && event.object === id,
  );
  if (forecast && state.turn.step === "upkeep") return true;
  const abilities = [...state.triggered, ...state.zones.stack.flatMap((one) => state.objects[one]?.ability ?? [])];
  return abilities.some(
    ({ definition, context }) =>
      context.source === id &&
      (definition.kind === "activated" || ("name" in definition && definition.name === "miracle")),
  );
}

/** 401.5: a new top card stays hidden until the spell or ability during which it got there is cast or activated. */
function changedDuringAnnouncement(state: State, owner: PlayerId): boolean {
  const unfinished = state.zones.stack.find(
    (id) =>
      state.objects[id]?.announced?.by !== undefined &&
      !state.history.some(
        ({ kind, object, source }) => (kind === "cast" && object === id) || (kind === "activate" && source === id),
      ),
  );
  if (unfinished === undefined) return false;
  return state.objects
    .slice(unfinished)
    .some(
      (object) =>
        object?.owner === owner &&
        (object.zone === "library" || state.departed[object.previous ?? object.id]?.object.zone === "library"),
    );
}

function mayLookInOwnRight(view: View, player: PlayerId, id: ObjectId): boolean {
  const { object, characteristics } = currentOrLastKnown(view, id);
  const { owner, zone } = object;
  const isShown = view.rulesOn(id, "may be looked at").some(({ query }) => query.context.you === player);
  // 402.3, 810.5.
  if (zone === "hand")
    return (
      !areOpponents(view.state, owner, player) ||
      staysRevealed(view.state, object) ||
      view.rulesOn(owner, "reveals hand").length > 0
    );
  // 401.2, 401.5.
  if (zone === "library")
    return (
      owned(view.state, owner, zone).at(-1) === id &&
      !changedDuringAnnouncement(view.state, owner) &&
      (view.rulesOn(owner, "reveals top card").length > 0 ||
        isShown ||
        (owner === player && view.rulesOn(owner, "sees top card").length > 0))
    );
  // 400.2.
  if (!object.faceDown) return true;
  if (isShown) return true;
  // 708.5.
  return zone === "exile" ? mayLookInExile(view, player, object) : characteristics.controller === player;
}

/** 724.4: a player who controls another also sees what that player does. */
export function mayLookAt(view: View, player: PlayerId, id: ObjectId): boolean {
  const { state } = view;
  const card = state.objects[id];
  // A card outside the game is for its owner's eyes alone, unless it was revealed as a companion.
  if (card?.zone === "outside" && card.kind === "card")
    return card.owner === player || state.players[card.owner]?.companion === id;
  return state.players.some((_, seat) => {
    const eyes = seat as PlayerId;
    const shared = eyes === player || (state.turn.controller === player && isActive(state, eyes));
    return shared && mayLookInOwnRight(view, eyes, id);
  });
}
