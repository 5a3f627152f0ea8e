/** Abilities as JSON, to be searched for what they speak of. */

import type { Held } from "../core/state.ts";

export function textOf(abilities: readonly Held[]): string {
  return JSON.stringify(abilities.map(({ ability }) => ability));
}

/** What has to happen for the abilities to work, without what they then do. */
export function occasionsOf(abilities: readonly Held[]): string {
  return JSON.stringify(
    abilities.map(({ ability }) => {
      if (ability.kind === "triggered") return [ability.trigger, ability.if];
      if (ability.kind === "replacement") return [ability.on, ability.if];
      return ability.kind === "static" ? ability : undefined;
    }),
  );
}

/** Plenty of each kind of counter that the abilities name, but for those that would kill a creature. */
export function countersFor(abilities: readonly Held[], count: number): Record<string, number> {
  const kinds = [...textOf(abilities).matchAll(/"counter":"([^"-][^"]*)"/g)].map(([, kind = ""]) => kind);
  return Object.fromEntries(kinds.map((kind) => [kind === "any" ? "+1/+1" : kind, count]));
}
