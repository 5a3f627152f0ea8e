/** What mana does when it is spent on a spell (106.6). */

import type { Filter, ManaRider, Ref } from "../../../cards/index.ts";
import { mention, type Scope } from "../../binding/discourse.ts";
import { oneOf, optional, type Parser, phrase, saveName, scoped, table, use } from "../../parser/combinators.ts";
import { duration } from "../nouns/durations.ts";
import { latestObject } from "../nouns/pronouns.ts";
import { indefinite } from "../nouns/things.ts";
import type { Effects, Instruction } from "./deeds.ts";
import { withCounters } from "./destinations.ts";

const spell = oneOf<Filter>(
  indefinite,
  table({ "your commander": { kind: "spell", status: ["commander"], owner: "you" } }),
);

function aboutSpell(scope: Scope): Scope {
  return mention({ ...scope, mentions: [] }, { ref: "event object", sort: "object", filter: { kind: "spell" } });
}

/** Of the spell that the event is about. */
export const enteringSpell: Instruction = phrase`(it|that creature) enters ${withCounters}`(
  ({ counters = [] }, c): Effects | undefined => {
    const is: Ref = { ref: "saved", name: saveName(c) };
    const mods = counters.map((one) => ({ mod: "counters", ...one }) as const);
    const on = { event: "move", to: "battlefield", object: { is } } as const;
    const spell = latestObject(c.before);
    if (spell?.ref !== "event object" || spell.filter?.kind !== "spell") return undefined;
    return [
      { do: "select", what: "event object", as: saveName(c) },
      { do: "replace", replacement: { on, with: mods }, until: "forever", once: true },
    ];
  },
);

const onSpell = oneOf<Effects>(
  phrase`(it|that creature) gains ${use("keywords")} ${optional(duration)}`((abilities, until) => [
    { do: "apply", to: "event object", changes: [{ change: "gain", abilities }], until: until ?? "forever" },
  ]),
  phrase`that spell can't be countered`(() => [
    { do: "apply", to: "event object", changes: [{ change: "rule", rule: "can't be countered" }], until: "forever" },
  ]),
  enteringSpell,
);

export const manaRider: Parser<ManaRider> = oneOf<ManaRider>(
  phrase`when (that mana is spent|you spend this mana) to cast ${spell} , ${scoped(aboutSpell, use("clauses"))}`(
    (spell, effects, c) => (c.scope.targets === c.before.targets ? { spell, effects, triggers: true } : undefined),
  ),
  phrase`if (that|this) mana is spent (on|to cast) ${spell} , ${scoped(aboutSpell, onSpell)}`((spell, effects) => ({
    spell,
    effects,
  })),
);
