/** Effects that act on permanents, and damage. */

import type { Amount, PermanentEffect, Ref } from "../../cards/index.ts";
import { isSame } from "../../cards/walk.ts";
import { revealIfFaceDown } from "../events/face-down.ts";
import { catchUp, happen } from "../events/happen.ts";
import { OUT_OF_COMBAT } from "../events/immediate.ts";
import type { Game } from "../game.ts";
import { nameOf, namesIn, recall, see } from "../lens.ts";
import { attachmentObstacle } from "../protection.ts";
import { sum } from "../query/amounts.ts";
import { read } from "../query/query.ts";
import { type Context, type Entity, type GameEvent, isObject, isPlayer, type ObjectId, type Seen } from "../state.ts";
import { has, isA, isPermanentCard } from "../traits.ts";
import { phaseOut } from "../turn/phasing.ts";
import { addCounters, copyCounters, moveCounters, removeCounters, shareOf } from "./counters.ts";
import { addChange, addReplacement } from "./lasting.ts";
import {
  actors,
  causedBy,
  type EffectOf,
  type Outcome,
  onBattlefield,
  pick,
  pickObjects,
  pickToRead,
  recipient,
} from "./objects.ts";
import { ableFor, isPossible } from "./possible.ts";
import { putSticker } from "./stickers.ts";

function damage(game: Game, context: Context, effect: EffectOf<"damage">): Outcome {
  const sources = pickToRead(game, context, effect.from ?? "self", "deal the damage").filter(isObject);
  const portions: readonly { to: Ref; amount: Amount | "divided" }[] = [effect, ...(effect.also ?? [])];
  const events = sources.flatMap((id) => {
    const source = read(game.query(context), id).object.id;
    return portions.flatMap(({ to, amount }) =>
      pick(game, context, to, { verb: "damage", able: onBattlefield }).map((entity): GameEvent => {
        // "affected" is the one dealing the damage, and "each" the one dealt it.
        const about = { ...context, each: context.each ?? entity, affected: source };
        return {
          kind: "damage",
          source,
          ...recipient(entity),
          amount: shareOf(game, about, amount, entity),
          unpreventable: effect.unpreventable,
          ...causedBy(context),
        };
      }),
    );
  });
  const dealt = happen(game, events);
  return {
    entities: dealt.flatMap((event) => event.object ?? event.player ?? []),
    amount: sum(dealt.map((event) => event.amount ?? 0)),
    done: dealt.length > 0,
  };
}

type Between = EffectOf<"fight" | "exchange control" | "pair">;

function twoOf(game: Game, context: Context, effect: Between): [Seen, Seen] | undefined {
  const able = (seen: Seen): boolean =>
    onBattlefield(seen) || (effect.do === "exchange control" && seen.object.zone === "stack");
  const picking = { verb: effect.do, able };
  const [first] = pickObjects(game, context, effect.what, picking);
  const others = pickObjects(game, context, effect.with, picking);
  const same = isSame(effect.what, effect.with);
  const [one, other] = [first, others[same ? 1 : 0]].map((id) => (id === undefined ? undefined : see(game.view, id)));
  return one && other ? [one, other] : undefined;
}

function fight(game: Game, context: Context, effect: Between): Outcome {
  const both = twoOf(game, context, effect);
  if (!both?.every(({ traits }) => isA(traits, "creature"))) {
    game.log("near miss", "701.14b", () => "There aren't two creatures to fight, so neither deals damage.");
    return { done: false };
  }
  const blow = (from: Seen, to: Seen): GameEvent => ({
    kind: "damage",
    source: from.object.id,
    object: to.object.id,
    amount: from.traits.power ?? 0,
    rule: "701.14a",
    ...causedBy(context),
  });
  happen(game, [blow(both[0], both[1]), blow(both[1], both[0])]);
  happen(
    game,
    both.map(({ object }) => ({ kind: "action", name: "fight", object: object.id })),
  );
  return { entities: both.map(({ object }) => object.id) };
}

function exchangeControl(game: Game, context: Context, effect: Between): Outcome {
  const both = twoOf(game, context, effect);
  if (!both || both[0].traits.controller === both[1].traits.controller) {
    game.log(
      "near miss",
      both ? "701.12b" : "701.12a",
      () => "The exchange can't be made in full, so none of it happens.",
    );
    return { done: false };
  }
  for (const [{ object }, { traits }] of [both, [both[1], both[0]]] as const) {
    addChange(
      game,
      { ...context, you: traits.controller },
      { fixed: [object.id] },
      [{ change: "control", by: "you" }],
      "forever",
    );
  }
  catchUp(game);
  return { entities: both.map(({ object }) => object.id) };
}

/** 702.95c. */
function pair(game: Game, context: Context, effect: Between): Outcome {
  const both = twoOf(game, context, effect);
  const able = ({ object, traits }: Seen): boolean =>
    isA(traits, "creature") && traits.controller === context.you && object.pairedWith === undefined;
  if (!both?.every(able)) return { done: false };
  const [first, second] = [both[0].object.id, both[1].object.id];
  game.updateObject(second, { pairedWith: first });
  return alter(game, [first], () => ({ pairedWith: second }), "702.95b", `is paired with ${nameOf(game.view, second)}`);
}

/** 701.27: only a double-faced permanent, and not if it has transformed since its own ability was put on the stack. */
function canTransform({ object, traits }: Seen, context: Context, game: Game): boolean {
  const other = object.card.faces[1 - object.face];
  const twoFaced = object.card.layout === "transform" || object.card.layout === "modal";
  const top = game.state.objects[game.state.zones.stack.at(-1) ?? -1];
  const changedSince =
    object.id === context.source && top?.ability?.context.source === object.id && object.timestamp > top.timestamp;
  const locked = has(traits, "daybound") || has(traits, "nightbound");
  return twoFaced && other !== undefined && isPermanentCard(other) && !object.faceDown && !changedSince && !locked;
}

function turnOver(
  game: Game,
  context: Context,
  effect: EffectOf<"transform" | "turn face up" | "turn face down">,
): Outcome {
  const able = (seen: Seen): boolean => {
    if (!onBattlefield(seen)) return false;
    if (effect.do === "transform") return canTransform(seen, context, game);
    if (effect.do === "turn face up")
      return seen.object.faceDown !== undefined && isPermanentCard(seen.object.card.faces[0]);
    return !seen.object.faceDown && seen.object.card.layout !== "transform" && seen.object.card.layout !== "modal";
  };
  const entities = pickObjects(game, context, effect.what, { verb: effect.do, able });
  if (effect.do === "turn face up" && !(typeof effect.what === "object" && effect.what.ref === "chosen")) {
    // 701.40g: an instant or sorcery is only shown, and stays face down.
    const stuck = pickObjects(game, context, effect.what, {
      verb: effect.do,
      able: (seen) => onBattlefield(seen) && !able(seen),
    });
    for (const id of stuck) revealIfFaceDown(game, game.state.objects[id], "701.40g");
  }
  const kind = effect.do;
  if (kind !== "turn face down")
    happen(
      game,
      entities.map((object) => ({ kind, object, ...causedBy(context) })),
    );
  else
    alter(game, entities, () => ({ faceDown: "morph", timestamp: game.timestamp() }), "708.2a", "is turned face down");
  return { entities, done: entities.length > 0 };
}

function alter(
  game: Game,
  ids: readonly ObjectId[],
  change: () => Partial<Seen["object"]>,
  rule: string,
  what: string,
): Outcome {
  for (const id of ids) {
    const name = nameOf(game.view, id);
    game.updateObject(id, change());
    game.log("event", rule, () => `${name} ${what}.`);
  }
  catchUp(game);
  return { entities: ids, done: ids.length > 0 };
}

function attach(game: Game, context: Context, effect: EffectOf<"attach">): Outcome {
  const attachments = pickObjects(game, context, effect.what, { verb: "attach", able: onBattlefield });
  const [host] = attachments.length > 0 ? pick(game, context, effect.to, { verb: "attach it to" }) : [];
  const entities = attachments.filter((id) => {
    const seen = recall(game.view, id);
    const obstacle =
      host === undefined ? "there is nothing to attach it to" : attachmentObstacle(game.view, seen, host);
    if (obstacle) game.log("near miss", "701.3b", () => `${nameOf(game.view, id)} doesn't move, because ${obstacle}.`);
    return !obstacle && seen.object.attachedTo !== host;
  });
  if (host !== undefined)
    happen(
      game,
      entities.map((source) => ({ kind: "attach", source, ...recipient(host), ...causedBy(context) })),
    );
  return { entities, done: entities.length > 0 };
}

function mark(game: Game, context: Context, effect: EffectOf<"mark">): Outcome {
  const entities: Entity[] = pick(game, context, effect.what, { verb: "mark" });
  for (const entity of entities) {
    if (isPlayer(entity))
      game.updatePlayer(entity, { marks: [...new Set([...game.player(entity).marks, effect.mark])] });
    else
      game.updateObject(entity, {
        marks: {
          ...game.state.objects[entity]?.marks,
          [effect.mark]: effect.untilEndOfTurn ? game.state.turn.number : 0,
        },
      });
  }
  if (entities.length > 0) game.log("event", "608.2c", () => `${namesIn(game.view, entities)}: now ${effect.mark}.`);
  happen(
    game,
    entities.map((entity) => ({ kind: "action", name: effect.mark, ...recipient(entity) })),
  );
  return { entities };
}

export function performPermanentEffect(game: Game, context: Context, effect: PermanentEffect): Outcome {
  const permanents = (what: Ref): ObjectId[] =>
    pickObjects(game, context, what, { verb: effect.do, able: onBattlefield });
  switch (effect.do) {
    case "damage":
      return damage(game, context, effect);
    case "fight":
      return fight(game, context, effect);
    case "exchange control":
      return exchangeControl(game, context, effect);
    case "tap":
    case "untap": {
      const { do: kind } = effect;
      const done = isPossible(game, context, effect);
      const chosen = actors(game, context, effect.who).flatMap((acting) =>
        pickObjects(game, acting, effect.what, { verb: kind, able: ableFor(game, { ...effect, do: kind }) }),
      );
      happen(
        game,
        chosen.map((object) => ({ kind, object, player: context.you, ...causedBy(context) })),
      );
      return { entities: chosen, done };
    }
    case "transform":
    case "turn face up":
    case "turn face down":
      return turnOver(game, context, { ...effect, do: effect.do });
    case "pair":
      return pair(game, context, effect);
    case "flip over":
      return alter(
        game,
        permanents(effect.what).filter((id) => !game.state.objects[id]?.flipped),
        () => ({ flipped: true }),
        "710.2",
        "flips",
      );
    case "phase out": {
      const entities = permanents(effect.what);
      phaseOut(game, entities);
      catchUp(game);
      return { entities };
    }
    case "regenerate": {
      const entities = permanents(effect.what);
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
        game.log("event", "701.19a", () => `${nameOf(game.view, id)} gets a regeneration shield for this turn.`);
      }
      return { entities };
    }
    case "heal":
      return alter(
        game,
        permanents(effect.what).filter((id) => game.state.objects[id]?.damage),
        () => ({ damage: 0, deathtouched: false }),
        "120.6",
        "has its damage removed",
      );
    case "remove from combat": {
      const fighting = permanents(effect.what).filter(
        (id) => game.state.objects[id]?.attacking !== undefined || game.state.objects[id]?.blocking,
      );
      return alter(game, fighting, () => OUT_OF_COMBAT, "506.4", "is removed from combat");
    }
    case "unattach": {
      const attached = pickObjects(game, context, effect.what, {
        verb: "unattach",
        able: ableFor(game, { ...effect, do: "unattach" }),
      });
      return alter(game, attached, () => ({ attachedTo: undefined }), "701.3d", "becomes unattached");
    }
    case "attach":
      return attach(game, context, effect);
    case "add counters":
      return addCounters(game, context, effect);
    case "remove counters":
      return removeCounters(game, context, effect);
    case "move counters":
      return moveCounters(game, context, effect);
    case "copy counters":
      return copyCounters(game, context, effect);
    case "mark":
      return mark(game, context, effect);
    case "sticker":
      return putSticker(game, context, effect);
  }
}
