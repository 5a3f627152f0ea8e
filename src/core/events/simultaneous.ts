/** The choices that arise because events happen at the same time. */

import type { Change, StaticAbility } from "../../cards/index.ts";
import { same } from "../../cards/same.ts";
import { offer, offerWords, pickOne, pickOrder } from "../ask.ts";
import { abilitiesOf, hasSubtype } from "../characteristics.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import { layerOf } from "../layers/changes.ts";
import type { GameEvent, MoveEvent, ObjectInformation } from "../state.ts";
import * as prompts from "../wording/prompts/events.ts";
import { isEntering } from "./kinds.ts";
import type { FollowUp } from "./modify.ts";
import { affectedPlayer } from "./replace.ts";
import { lookAhead, proposed, replacementEffectsFor } from "./replacement-effects.ts";

/** 615.7: where one shield could stop damage from several sources, the affected player picks which it meets first. */
export function orderForShields(game: Game, events: readonly GameEvent[]): readonly GameEvent[] {
  if (events.length < 2 || !game.state.replacements.some(({ shield }) => shield !== undefined)) return events;
  const shieldsOf = (event: GameEvent): string[] =>
    replacementEffectsFor(game.view, proposed(game.view, event), []).flatMap(({ key, lasting }) =>
      lasting?.shield === undefined ? [] : [key],
    );
  const shields = events.map(shieldsOf);
  const meetings = Map.groupBy(shields.flat(), (key) => key);
  // The first release also asked about damage that met a shield of its own.
  const isShared = (key: string): boolean => game.state.firstReleaseQuestions || (meetings.get(key)?.length ?? 0) > 1;
  const shielded = events.filter((_, index) => shields[index]?.some(isShared));
  const ordered = [...Map.groupBy(shielded, (event) => affectedPlayer(game, event))].flatMap(([player, own]) => {
    const options = own.flatMap((item) =>
      offer(game, item.source === undefined ? [] : [item.source]).map((option) => ({ ...option, item })),
    );
    return pickOrder(game, { player, rule: "615.7", prompt: prompts.whoseDamageIsPrevented }, options);
  });
  return [...ordered, ...events.filter((event) => !shielded.includes(event))];
}

/** Changes that leave the same result in either order, as long as no other kind is in their layer. */
const CUMULATIVE: readonly Change["change"][] = [
  "add types",
  "all creature types",
  "add colors",
  "gain",
  "boost",
  "switch stats",
];

interface Arrival {
  readonly event: MoveEvent;
  readonly info: ObjectInformation;
}

function clash(first: Change, second: Change): boolean {
  if (first.change === "rule" && second.change === "rule")
    return first.rule === "hand size" && second.rule === "hand size" && first.set !== second.set;
  if (layerOf(first, false) !== layerOf(second, false)) return false;
  if (first.change.startsWith("lose") && second.change.startsWith("lose")) return false;
  return !CUMULATIVE.includes(first.change) || !CUMULATIVE.includes(second.change);
}

/** Whether it can matter which of the two has the later timestamp. */
function compete({ info: first }: Arrival, { info: second }: Arrival): boolean {
  const sameHost = first.object.attachedTo === second.object.attachedTo;
  if (first.characteristics.name === second.characteristics.name && same(first.object.chosen, second.object.chosen))
    return false;
  if (sameHost && hasSubtype(first.characteristics, "Role") && hasSubtype(second.characteristics, "Role")) return true;
  const statics = ({ characteristics }: ObjectInformation): StaticAbility[] =>
    abilitiesOf(characteristics, "static").flatMap(({ ability }) =>
      ability.defining || ability.zone ? [] : [ability],
    );
  const narrow = ({ affects }: StaticAbility): boolean => affects === "self" || affects === "attached";
  const overlap = (own: StaticAbility, other: StaticAbility): boolean =>
    !narrow(own) || !narrow(other) || (own.affects === "attached" && other.affects === "attached" && sameHost);
  return statics(first).some((own) =>
    statics(second).some(
      (other) =>
        overlap(own, other) && own.changes.some((change) => other.changes.some((rival) => clash(change, rival))),
    ),
  );
}

/** 613.7m: each player orders the timestamps of their permanents that enter together, where the order can matter. */
export function orderTimestamps(game: Game, events: readonly GameEvent[]): GameEvent[] {
  const entering = events.filter(isEntering);
  // Tokens made from one model are alike, and there may be hundreds.
  const kinds = new Set(entering.map(({ object, arriving }) => arriving?.copied ?? game.state.objects[object]?.card));
  if (kinds.size < 2) return [...events];
  const arrivals = entering.map((event): Arrival => ({ event, info: lookAhead(game.view, event).info }));
  const ordered = [...events];
  for (const [player, own] of Map.groupBy(arrivals, ({ event }) => affectedPlayer(game, event))) {
    const rivals = own.filter((one) => own.some((other) => compete(one, other)));
    const options = rivals.map(({ event, info }) => ({
      item: event,
      entity: info.object.id,
      label: info.characteristics.name,
    }));
    const prompt = (): string => prompts.orderTimestamps();
    const order = pickOrder(game, { player, rule: "613.7m", prompt }, options);
    for (const [at, { event }] of rivals.entries()) ordered[events.indexOf(event)] = order[at] ?? event;
  }
  return ordered;
}

/** 400.6: where a replacement effect would move its source while another event moves it elsewhere, its controller picks. */
export function settleRivalMoves(
  game: Game,
  events: readonly GameEvent[],
  followUps: readonly FollowUp[],
): GameEvent[] {
  return events.filter((event) => {
    if (event.kind !== "move") return true;
    const { object, to } = event;
    const rival = followUps
      .flatMap(({ instead, context, effects }) =>
        instead && context.source === object && context.event?.object !== object ? effects : [],
      )
      .find((effect) => effect.do === "move" && effect.what === "self" && effect.to !== to);
    if (rival?.do !== "move") return true;
    const prompt = (): string => prompts.whichDestination(game.view, object);
    const player = currentOrLastKnown(game.view, object).characteristics.controller;
    return pickOne(game, { player, rule: "400.6", prompt }, offerWords([to, rival.to])) === to;
  });
}
