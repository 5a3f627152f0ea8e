/** What a script can have happen to a card without casting a spell for it. */

import { recipient, zoneChange } from "../core/events/kinds.ts";
import { removeObject } from "../core/events/zones.ts";
import type { Game } from "../core/game.ts";
import { currentOrLastKnown, permanent } from "../core/information.ts";
import { attachmentObstacle } from "../core/protection.ts";
import { Refusal } from "../core/refusal.ts";
import { place, relocate } from "../core/setup.ts";
import { type GameEvent, isObject, type ObjectId } from "../core/state.ts";
import type { Card } from "./api.ts";
import { counterMethods, happening, settingUp } from "./changes.ts";
import type { Handles } from "./handles.ts";
import type { PhysicalCard } from "./physical-card.ts";
import { MOVE_OPTIONS, moveByEffect, placement, putZone } from "./placement.ts";
import { knownKeys, mistake, wholeNumber } from "./problem.ts";
import type { Session } from "./session.ts";

type Actions = Pick<
  Card,
  | "moveTo"
  | "duplicate"
  | "remove"
  | "counters"
  | "addCounters"
  | "removeCounters"
  | "tap"
  | "untap"
  | "destroy"
  | "sacrifice"
  | "attachTo"
  | "dealDamage"
>;

export function cardActions(session: Session, handles: Handles, card: PhysicalCard): Actions {
  /** Nothing happens if state-based actions remove the permanent first. */
  const toPermanent = (verb: string, event: (object: ObjectId, game: Game) => GameEvent): void => {
    const id = card.onBattlefield(verb);
    session.act(happening((game) => (permanent(game.view, id) ? [event(id, game)] : [])));
  };
  return {
    ...counterMethods(
      session,
      () => card.inGame("have counters"),
      () => card.now.object.counters,
    ),
    moveTo(zone, options = {}): void {
      knownKeys(options, MOVE_OPTIONS);
      const [id, to, { object }] = [card.inGame("move"), putZone(zone), card.now];
      if (object.kind === "emblem") throw mistake(`${card.name} can't leave the command zone. Use remove() instead.`);
      if (object.phasedOut !== undefined) throw mistake(`${card.name} is phased out, so it can't move.`);
      if (object.zone === to && to !== "library") throw mistake(`${card.name} is already in this zone: ${to}.`);
      if (to === "command" && !object.commander)
        throw mistake(`${card.name} isn't a commander. Set its commander property to true first.`);
      const how = placement(handles, to, object.card.faces[0].name, object.card, options);
      session.act(
        options.asEffect
          ? happening((game) => [moveByEffect(game, id, to, how)])
          : (game): void => relocate(game, id, to, how),
      );
    },
    duplicate(): Card {
      card.inGame("be duplicated");
      const [{ object, characteristics }, key] = [card.now, session.state.objects.length];
      if (object.kind !== "card" && object.kind !== "token") throw mistake(`${card.name} isn't a card or a token.`);
      const zone = object.zone === "stack" || object.zone === "outside" ? "hand" : object.zone;
      const how = { token: object.kind === "token", face: zone === "battlefield" ? object.face : undefined };
      session.act((game) => place(game, characteristics.controller, zone, object.card, how));
      return handles.card(key);
    },
    remove(): void {
      const [id, { name }] = [card.inGame("be removed"), card];
      session.act(
        settingUp(
          (game) => removeObject(game, id, game.view),
          () => `${name} is taken out of the game.`,
        ),
      );
    },
    tap: (): void => toPermanent("be tapped", (object) => ({ kind: "tap", object })),
    untap: (): void => toPermanent("be untapped", (object) => ({ kind: "untap", object })),
    destroy: (): void => toPermanent("be destroyed", (object) => ({ kind: "destroy", object })),
    sacrifice: (): void =>
      toPermanent("be sacrificed", (id, game) => {
        const player = currentOrLastKnown(game.view, id).characteristics.controller;
        return zoneChange(game, id, "graveyard", { how: "sacrifice", player });
      }),
    attachTo(host): void {
      const [entity, { name }] = [handles.entity(host), card];
      // 701.3b: attaching it where it is already does nothing.
      if (card.now.object.attachedTo === entity) return;
      toPermanent("be attached", (source, { view }) => {
        const obstacle = attachmentObstacle(view, currentOrLastKnown(view, source), entity);
        if (obstacle)
          throw new Refusal(`${name} can't be attached to ${handles.nameOf(host)}: ${obstacle}.`, "701.3b", "701.3a");
        return { kind: "attach", source, ...recipient(entity) };
      });
    },
    dealDamage(target, damage): void {
      const [entity, amount] = [handles.entity(target), wholeNumber(damage, "An amount of damage")];
      if (isObject(entity) && !permanent(session.view, entity))
        throw mistake(`${handles.nameOf(target)} isn't on the battlefield, so it can't be dealt damage.`);
      const source = card.now.object.id;
      session.act(happening(() => [{ kind: "damage", source, amount, ...recipient(entity) }]));
    },
  };
}
