/** What must hold after every action, whatever the cards. Each check gives the first fault that it finds. */

import { isDeepStrictEqual } from "node:util";
import { ZONES } from "../cards/index.ts";
import { ENGINE } from "../core/actions.ts";
import { Game } from "../core/game.ts";
import { derive } from "../core/layers/derive.ts";
import { Asked } from "../core/question.ts";
import type { Attempt } from "../core/stages.ts";
import { type Characteristics, componentsOf, type GameObject, type State } from "../core/state.ts";
import { performStateBasedActions } from "../core/state-based/check.ts";
import type { TraceStep } from "../core/trace.ts";
import { View } from "../core/view.ts";

/** After this, a refused action or a what-if that changed the state in place would throw. */
export function freeze(value: unknown): void {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return;
  for (const part of Object.values(Object.freeze(value))) freeze(part);
}

/** Every card, with the object that it represents. A melded or merged permanent has several. */
function cardsIn({ objects }: State): Pick<GameObject, "id" | "key" | "owner">[] {
  return objects.flatMap((object) =>
    object
      ? componentsOf(object).flatMap(({ kind, key, owner }) => (kind === "card" ? [{ id: object.id, key, owner }] : []))
      : [],
  );
}

/** Each card is in exactly one zone, and none is gone but those of a player who left. */
export function zoneFault(before: State, after: State): string | undefined {
  const listed = ZONES.flatMap((zone) => after.zones[zone]);
  const ids = new Set(listed);
  if (ids.size < listed.length) return "An object is listed twice.";
  const wrong = ZONES.find((zone) => after.zones[zone].some((id) => after.objects[id]?.zone !== zone));
  if (wrong) return `The ${wrong} lists an object that isn't there.`;
  const cards = cardsIn(after);
  if (cards.some(({ id }) => !ids.has(id))) return "A card is in no zone.";
  const keys = new Set(cards.map(({ key }) => key));
  if (keys.size < cards.length) return "A card is in two places.";
  const vanished = cardsIn(before).some(({ key, owner }) => !keys.has(key) && !after.players[owner]?.lost);
  return vanished ? "A card has vanished." : undefined;
}

export function numberFault({ players, objects }: State): string | undefined {
  const counts = [
    ...players.flatMap(({ counters }) => Object.values(counters)),
    ...objects.flatMap((object) => (object ? [object.damage, ...Object.values(object.counters)] : [])),
  ];
  if (counts.some((count) => !Number.isInteger(count) || count < 0)) return "Damage or counters aren't a count.";
  return players.every(({ life }) => Number.isInteger(life)) ? undefined : "A life total isn't a whole number.";
}

/** 117.5. Nobody has priority while attackers or blockers are still to be declared. */
export function priorityFault(state: State): string | undefined {
  if (state.result || state.turn.declaring) return undefined;
  if (state.triggered.length > 0) return "A triggered ability is still waiting at priority.";
  try {
    if (!performStateBasedActions(new Game(state, ENGINE, []))) return undefined;
  } catch (stop) {
    if (!(stop instanceof Asked)) throw stop;
  }
  return "A state-based action is pending at priority.";
}

export function traceFault(trace: readonly TraceStep[], rules: ReadonlySet<string>): string | undefined {
  for (const { kind, rule, text } of trace) {
    if (/\bundefined\b(?! type)|\bNaN\b|\[object /.test(text)) return `A step is garbled: ${text}`;
    if (kind === "setup") continue;
    if (rule === undefined) return `A step of kind "${kind}" cites no rule.`;
    if (!rules.has(rule)) return `A step cites ${rule}, which isn't a known rule.`;
  }
  return undefined;
}

/** The characteristics that the engine uses, cached or not, are those of a fresh run of the layers with no shortcuts. */
export function layerFault(states: readonly State[]): string | undefined {
  const outcome = (characteristics: Characteristics | undefined): object => ({ ...characteristics, step: undefined });
  for (const state of new Set(states)) {
    const wrong = derive(state, true).characteristics.find((fresh, id) => {
      const object = state.objects[id];
      return object && !isDeepStrictEqual(outcome(fresh), outcome(View.of(state).characteristics(object)));
    });
    if (wrong) return `The cached layers and a fresh run of them disagree about ${wrong.name || "a nameless object"}.`;
  }
  return undefined;
}

export function replayFault(first: Attempt, again: Attempt): string | undefined {
  const story = ({ trace }: Attempt): string => trace.map(({ text, rule }) => `${text} ${rule}`).join("\n");
  const same = !again.question && story(first) === story(again) && isDeepStrictEqual(first.state, again.state);
  return same ? undefined : "A replay with the same answers went differently.";
}
