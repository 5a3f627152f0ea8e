/** Abilities as JSON, to be searched for what they speak of. */

import type { EventPattern } from "../cards/index.ts";
import type { AbilityInstance } from "../core/state.ts";

export function textOf(abilities: readonly AbilityInstance[]): string {
  return JSON.stringify(abilities.map(({ ability }) => ability));
}

/** Stands for the card's own entering or being cast, which nothing that happens around it can bring about. */
export const OWN_ARRIVAL = "own arrival";

function occasion(pattern: EventPattern): EventPattern | string {
  const arrives = pattern.event === "cast" || pattern.to === "battlefield";
  return arrives && pattern.object?.is === "self" ? OWN_ARRIVAL : pattern;
}

/** What has to happen for the abilities to work, without what they then do. */
export function occasionsOf(abilities: readonly AbilityInstance[]): string {
  return JSON.stringify(
    abilities.map(({ ability }) => {
      if (ability.kind === "static") return ability.zone === "stack" ? OWN_ARRIVAL : ability;
      if (ability.kind !== "triggered" && ability.kind !== "replacement") return undefined;
      const trigger = ability.kind === "triggered" ? ability.trigger : { on: [ability.on] };
      if (!("on" in trigger)) return [trigger, ability.if];
      const on = trigger.on.map(occasion);
      return on.every((one) => one === OWN_ARRIVAL) ? on : [{ ...trigger, on }, ability.if];
    }),
  );
}

/** That many of each kind of counter that the abilities name, but only one of a kind that shrinks it. */
export function countersFor(abilities: readonly AbilityInstance[], count: number): Record<string, number> {
  const kinds = [...textOf(abilities).matchAll(/"counter":"([^"]+)"/g)].map(([, kind = ""]) => kind);
  return Object.fromEntries(kinds.map((kind) => [kind === "any" ? "+1/+1" : kind, kind.startsWith("-") ? 1 : count]));
}
