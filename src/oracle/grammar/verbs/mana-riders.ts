/** What mana does when it is spent on a spell (106.6). */

import type { Filter, ManaRider, Ref } from "../../../cards/index.ts";
import { oneOf, optional, type Parser, phrase, table, use } from "../../parser/combinators.ts";
import type { Effects } from "../../tree/meanings.ts";
import { framed, impliedObject } from "../nodes.ts";
import { indefinite } from "../nouns/determiners.ts";
import { duration } from "../nouns/durations.ts";
import type { Instruction } from "./deeds.ts";
import { withCounters } from "./destinations.ts";

const spell = oneOf<Filter>(
  indefinite,
  table({ "your commander": { kind: "spell", status: ["commander"], owner: "you" } }),
);

/** "It enters with ... counters", said of the spell that the mana is spent on. */
export const enteringSpell: Instruction = phrase`(it|that creature) ${impliedObject()} enters ${withCounters}`(
  (spell, { counters = [] }, c): Effects | undefined => {
    const is: Ref = { ref: "saved", name: c.name };
    const mods = counters.map((one) => ({ mod: "counters", ...one }) as const);
    const on = { event: "move", to: "battlefield", object: { is } } as const;
    if (spell.ref !== "event object" || spell.filter?.kind !== "spell") return undefined;
    return [
      { do: "select", what: "event object", as: c.name },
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
  phrase`when (that mana is spent|you spend this mana) to cast ${spell} , ${framed("spell paid for", framed("no targets", use("clauses")))}`(
    (spell, effects) => ({ spell, effects, triggers: true }),
  ),
  phrase`if ((that|this) mana is spent (on|to cast)|you spend this mana to cast) ${spell} , ${framed("spell paid for", onSpell)}`(
    (spell, effects) => ({
      spell,
      effects,
    }),
  ),
);
