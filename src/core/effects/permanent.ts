/** Effects that act on permanents. */

import type { PermanentEffect, Ref } from "../../cards/index.ts";
import { becomeBlocked, reselectAttack } from "../combat/changes.ts";
import { OUT_OF_COMBAT } from "../events/immediate.ts";
import { recipient } from "../events/kinds.ts";
import { applyImmediateRules, performEvents, simultaneously } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import { unprepare } from "../prepared.ts";
import { attachmentObstacle } from "../protection.ts";
import { followObject } from "../query/query.ts";
import { type Context, type Entity, isObject, type ObjectId } from "../state.ts";
import { phaseOut } from "../turn/phasing.ts";
import * as phrases from "../wording/phrases/effects.ts";
import * as combatStory from "../wording/story/combat.ts";
import * as story from "../wording/story/effects.ts";
import { addCounters, copyCounters, moveCounters, removeCounters } from "./counters.ts";
import { damage } from "./damage.ts";
import { turnOver } from "./faces.ts";
import { addReplacement } from "./lasting.ts";
import {
  actors,
  available,
  candidatesFor,
  causedBy,
  type EffectOf,
  onBattlefield,
  type Performers,
  pick,
  pickObjects,
} from "./objects.ts";
import type { Outcome } from "./outcome.ts";
import { exchangeControl, fight, pair } from "./pairs.ts";
import { ableFor, canAttach, isPossible } from "./possible.ts";
import { lockOrUnlockDoor } from "./rooms.ts";
import { putSticker } from "./stickers.ts";
import { changeWithoutEvent } from "./without-event.ts";

/** 702.6e: such an ability attaches its Equipment as though the planeswalker were a creature. */
function equipsPlaneswalker({ ability }: Context): boolean {
  const definition = ability?.definition;
  return (
    definition?.kind === "activated" &&
    definition.name === "equip" &&
    definition.targets?.[0]?.objects?.types?.includes("planeswalker") === true
  );
}

function attach(game: Game, context: Context, effect: EffectOf<"attach">): Outcome {
  const hosts = candidatesFor(game, game.query(context), effect.to, () => true);
  const attachments = pickObjects(game, context, effect.what, {
    verb: "attach",
    able: onBattlefield,
    suitable: (id) => isObject(id) && canAttach(game, id, hosts),
  });
  const suitable = (one: Entity): boolean => attachments.some((id) => canAttach(game, id, [one]));
  const [host] = attachments.length > 0 ? pick(game, context, effect.to, { verb: phrases.toAttachTo(), suitable }) : [];
  const entities = attachments.filter((id) => {
    const info = currentOrLastKnown(game.view, id);
    const obstacle =
      host === undefined
        ? phrases.nothingToAttachTo()
        : attachmentObstacle(game.view, info, host, equipsPlaneswalker(context) ? "planeswalker" : "creature");
    if (obstacle) game.log("near miss", "701.3b", () => story.doesNotAttach(game.view, id, obstacle));
    return !obstacle && info.object.attachedTo !== host;
  });
  if (host !== undefined)
    performEvents(
      game,
      entities.map((source) => ({ kind: "attach", source, ...recipient(host), ...causedBy(context) })),
    );
  return { entities, done: entities.length > 0 };
}

function mark(game: Game, context: Context, effect: EffectOf<"mark">): Outcome {
  const entities = pickObjects(game, context, effect.what, { verb: "mark" });
  const lastTurn = effect.untilEndOfTurn ? game.state.turn.number : 0;
  for (const id of entities)
    game.updateObject(id, { marks: { ...game.state.objects[id]?.marks, [effect.mark]: lastTurn } });
  if (entities.length > 0) game.log("event", "608.2c", () => story.isMarked(game.view, entities, effect.mark));
  performEvents(
    game,
    entities.map((object) => ({ kind: "action", name: effect.mark, object })),
  );
  return { entities };
}

function permanentsOf(game: Game, context: Context, effect: PermanentEffect & { readonly what: Ref }): ObjectId[] {
  return pickObjects(game, context, effect.what, { verb: effect.do, able: onBattlefield });
}

function tapOrUntap(game: Game, context: Context, effect: EffectOf<"tap" | "untap">): Outcome {
  const { do: kind } = effect;
  const done = isPossible(game, context, effect);
  const chosen = actors(game, context, effect.who).flatMap((acting) =>
    pickObjects(game, acting, effect.what, { verb: kind, able: ableFor(game, effect) }).map((object) => ({
      kind,
      object,
      player: acting.actor,
      ...causedBy(context),
    })),
  );
  performEvents(game, chosen);
  return { entities: chosen.map(({ object }) => object), done };
}

export const PERMANENT_EFFECTS: Performers<PermanentEffect> = {
  damage,
  fight,
  "exchange control": exchangeControl,
  tap: tapOrUntap,
  untap: tapOrUntap,
  transform: turnOver,
  "turn face up": turnOver,
  "turn face down": turnOver,
  unlock: lockOrUnlockDoor,
  lock: lockOrUnlockDoor,
  pair,
  "flip over": (game, context, effect): Outcome =>
    changeWithoutEvent(
      game,
      permanentsOf(game, context, effect).filter((id) => !game.state.objects[id]?.flipped),
      () => ({ flipped: true }),
      "710.2",
      "flips",
    ),
  "phase out"(game, context, effect): Outcome {
    const source = followObject(game.query(context), context.source);
    if (effect.untilSelfLeaves && !game.state.objects[source]) {
      game.log("near miss", "610.4c", () => story.alreadyLeftForPhasing(game.view, source));
      return { done: false };
    }
    const entities = permanentsOf(game, context, effect);
    phaseOut(game, entities, effect.untilSelfLeaves && { source, tapped: effect.tapped });
    applyImmediateRules(game);
    return { entities };
  },
  regenerate(game, context, effect): Outcome {
    const entities = permanentsOf(game, context, effect);
    for (const id of entities) {
      const effects = (["heal", "tap", "remove from combat"] as const).map(
        (step) => ({ do: step, what: "self" }) as const,
      );
      const replacement = {
        on: { event: "destroy", object: { is: "self" } },
        with: [{ mod: "instead", effects }],
      } as const;
      addReplacement(
        game,
        { ...context, source: id },
        { replacement, until: "end of turn", once: true, regeneration: true },
      );
      game.log("event", "701.19a", () => story.getsRegenerationShield(game.view, id));
    }
    return { entities };
  },
  heal: (game, context, effect): Outcome =>
    changeWithoutEvent(
      game,
      permanentsOf(game, context, effect).filter((id) => game.state.objects[id]?.damage),
      () => ({ damage: 0, deathtouched: false }),
      "120.6",
      story.hasDamageRemoved(),
    ),
  "remove from combat"(game, context, effect): Outcome {
    const fighting = permanentsOf(game, context, effect).filter(
      (id) => game.state.objects[id]?.attacking !== undefined || game.state.objects[id]?.blocking,
    );
    return changeWithoutEvent(game, fighting, () => OUT_OF_COMBAT, "506.4", story.isRemovedFromCombat());
  },
  "become blocked"(game, context, effect): Outcome {
    const entities = available(game.query(context), effect.what, onBattlefield).filter(isObject);
    const events = becomeBlocked(game, entities);
    if (events.length > 0)
      game.log("event", "509.1h", () =>
        combatStory.becomeBlocked(
          game.view,
          events.flatMap(({ object }) => object ?? []),
        ),
      );
    performEvents(game, events);
    return { entities };
  },
  "reselect attack"(game, context, effect): Outcome {
    const entities = available(game.query(context), effect.what, onBattlefield).filter(isObject);
    for (const id of entities)
      reselectAttack(game, context.you, id, effect.among && game.query(context).refs(effect.among));
    return { entities };
  },
  unattach(game, context, effect): Outcome {
    const attached = pickObjects(game, context, effect.what, {
      verb: "unattach",
      able: ableFor(game, effect),
    });
    simultaneously(game, () =>
      changeWithoutEvent(game, attached, () => ({ attachedTo: undefined }), "701.3d", story.becomesUnattached()),
    );
    return { entities: attached, done: attached.length > 0 };
  },
  attach,
  "add counters": addCounters,
  "remove counters": removeCounters,
  "move counters": moveCounters,
  "copy counters": copyCounters,
  unsuspect(game, context, effect): Outcome {
    const entities = permanentsOf(game, context, effect).filter(
      (id) => game.state.objects[id]?.marks.suspected !== undefined,
    );
    return changeWithoutEvent(
      game,
      entities,
      ({ marks: { suspected: _, ...marks } }) => ({ marks }),
      "701.60a",
      story.noLongerSuspected(),
    );
  },
  unprepare(game, context, effect): Outcome {
    const entities = permanentsOf(game, context, effect).filter(
      (id) => game.state.objects[id]?.preparedCopy !== undefined,
    );
    for (const id of entities) unprepare(game, id);
    return changeWithoutEvent(game, entities, () => ({}), "723.3b", story.becomesUnprepared());
  },
  mark,
  sticker: putSticker,
};
