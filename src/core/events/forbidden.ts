/** Events that can't happen (614.17), or that would change nothing. */

import { has, isA, isPermanentCard } from "../characteristics.ts";
import { currentInformation, permanent } from "../information.ts";
import { playerAt } from "../players.ts";
import { type Entity, type GameEvent, isPlayer, type MoveEvent, type PlayerId } from "../state.ts";
import { View } from "../view.ts";
import { cannotGetCounters, type Forbidden, forbidden, type Wording } from "../wording/events.ts";
import { nameOf } from "../wording/names.ts";
import * as story from "../wording/story/events.ts";
import { cannotEnterFaceDown, cannotTransform } from "../wording/story/keyword-actions.ts";

/** Whether there is nothing for the event to do, so that it doesn't happen (120.8, 701.26). */
export function isEmpty(view: View, event: GameEvent): boolean {
  if (event.amount !== undefined && event.amount <= 0 && event.kind !== "action") return true;
  // 800.4j: the steps of a turn go on after its player has left.
  if (event.kind === "step") return false;
  if (event.player !== undefined && event.object === undefined && playerAt(view.state, event.player).lost) return true;
  if (event.object === undefined) return false;
  const there = permanent(view, event.object);
  switch (event.kind) {
    case "move":
    case "add counters":
    case "remove counters":
      return !currentInformation(view, event.object);
    case "destroy":
      return !there;
    case "tap":
    case "untap":
      return !there || there.object.tapped === (event.kind === "tap");
    case "damage":
      return (
        !there || !(["creature", "planeswalker", "battle"] as const).some((type) => isA(there.characteristics, type))
      );
    default:
      return false;
  }
}

function forbiddenMove(view: View, event: MoveEvent): Wording | undefined {
  const info = currentInformation(view, event.object);
  if (!info) return undefined;
  const { object, characteristics } = info;
  const name = nameOf(view, object.id);
  if (object.kind === "token" && object.zone !== "battlefield" && object.zone !== "outside") {
    return { text: story.tokenCannotMove(name), rule: "111.8" };
  }
  if (event.how === "sacrifice" && view.rulesOn(object.id, "can't be sacrificed").length > 0)
    return { text: story.cannotBeSacrificed(name), rule: "101.2" };
  if (event.to !== "battlefield") return undefined;
  const { controller } = event.arriving ?? {};
  if (controller !== undefined && playerAt(view.state, controller).lost)
    return { text: story.controllerHasLeft(view, name, controller), rule: "800.4b" };
  const face = event.arriving?.face ? object.card.faces[event.arriving.face] : characteristics;
  if (!face) return { text: story.noBackFace(name), rule: "712.11a" };
  if (!event.arriving?.faceDown && object.faceDown !== "hidden" && !isPermanentCard(face))
    return { text: story.notAPermanentCard(name), rule: "400.4a" };
  // 701.40f: it is turned face down before it moves.
  const faceDown = event.arriving?.faceDown;
  if (faceDown) {
    const turned = View.of({
      ...view.state,
      objects: view.state.objects.with(object.id, { ...object, faceDown }),
      layerInputs: {},
    });
    return turned.rulesOn(object.id, "can't enter").length > 0
      ? { text: cannotEnterFaceDown(view, object.id), rule: "701.40f" }
      : undefined;
  }
  return view.rulesOn(object.id, "can't enter").length > 0
    ? { text: story.cannotEnterFromThere(name), rule: "614.17d" }
    : undefined;
}

/** The reason why the event can't happen, or undefined if it can. */
export function prohibition(view: View, event: GameEvent): Wording | undefined {
  const entity: Entity | undefined = event.kind === "draw" ? event.player : (event.object ?? event.player);
  if (entity === undefined) return undefined;
  const cant = (what: Forbidden, rule = "101.2"): Wording => ({ text: forbidden(view, entity, what), rule });
  const frozen = (player: PlayerId): boolean => view.rulesOnTeam(player, "life can't change").length > 0;
  switch (event.kind) {
    case "move":
      return forbiddenMove(view, event);
    case "destroy": {
      const there = permanent(view, entity);
      return there && has(there.characteristics, "indestructible") ? cant("destroy", "702.12b") : undefined;
    }
    case "transform":
      return view.rulesOn(entity, "can't transform").length > 0
        ? { text: cannotTransform(view, event.object), rule: "101.2" }
        : undefined;
    case "turn face up":
      return view.rulesOn(entity, "can't be turned face up").length > 0 ? cant("turn face up") : undefined;
    case "remove counters":
      return view.rulesOn(entity, "can't lose counters").some(({ rule }) => rule.counter === event.counter)
        ? cant("lose counters")
        : undefined;
    case "gain life":
      return frozen(event.player) || view.rulesOnTeam(event.player, "can't gain life").length > 0
        ? cant("gain life", "119.7")
        : undefined;
    case "lose life":
      return frozen(event.player) || view.rulesOnTeam(event.player, "can't lose life").length > 0
        ? cant("lose life", "119.8")
        : undefined;
    case "lose game":
      return view.rulesOnTeam(event.player, "can't lose").length > 0 ? cant("lose game") : undefined;
    case "add counters": {
      const rules =
        isPlayer(entity) && event.counter === "poison"
          ? view.rulesOnTeam(entity, "can't get counters")
          : view.rulesOn(entity, "can't get counters");
      const barred = rules.some(({ rule }) => !rule.counter || rule.counter === event.counter);
      return barred ? { text: cannotGetCounters(view, entity, event.counter), rule: "101.2" } : undefined;
    }
    case "draw": {
      const drawn = (): number =>
        view.state.history.filter((past) => past.kind === "draw" && past.player === entity).length;
      return view.rulesOn(entity, "draw limit").some(({ rule }) => drawn() >= rule.count)
        ? cant(drawn() === 0 ? "draw" : "draw again", "121.2b")
        : undefined;
    }
    default:
      return undefined;
  }
}
