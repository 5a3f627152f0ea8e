/** Any effect in words, and the names by which later effects mention what it did. */

import type { Effect } from "../index.ts";
import { type Noun, ordinal, plural, THEY, YOU } from "./english.ts";
import { FLOW_DEEDS } from "./flow-effect.ts";
import { LASTING_DEEDS, STACK_DEEDS } from "./lasting-effect.ts";
import { PERMANENT_DEEDS } from "./permanent-effect.ts";
import { PLAYER_DEEDS } from "./player-effect.ts";
import { isSeveral, sortOf } from "./ref.ts";
import { type Deed, type Deeds, nounOf, type Saved, type Scope } from "./scope.ts";
import { ZONE_DEEDS } from "./zone-effect.ts";

const PARTICIPLES: Partial<Record<Effect["do"], string>> = {
  select: "chosen",
  "choose source": "chosen",
  move: "moved",
  destroy: "destroyed",
  sacrifice: "sacrificed",
  discard: "discarded",
  draw: "drawn",
  mill: "milled",
  reveal: "revealed",
  look: "seen",
  search: "found",
  create: "created",
  tap: "tapped",
  untap: "untapped",
  counter: "countered",
  damage: "damaged",
  copy: "new",
  cast: "cast",
};

const AMOUNTS: Partial<Record<Effect["do"], string>> = {
  damage: "the damage dealt",
  "gain life": "the life gained",
  "lose life": "the life lost",
  "pay life": "the life paid",
  "add counters": "the number of counters added",
  "remove counters": "the number of counters removed",
  roll: "the number rolled",
  note: "the number noted",
  choose: "the number chosen",
};

const NOBODYS = new Set<Effect["do"]>([
  "if",
  "try",
  "roll",
  "for each",
  "repeat",
  "note",
  "destroy",
  "damage",
  "fight",
  "counter",
  "apply",
  "replace",
  "delay",
  "reflexive",
  "mark",
  "attach",
]);

function savedBy(effect: Effect, name: string, scope: Scope): Saved {
  if ((effect.do === "may" || effect.do === "pay") && effect.who)
    return { noun: { text: "the players who did", plural: true }, amount: "the number of players who did" };
  const ref =
    "what" in effect
      ? effect.what
      : "on" in effect
        ? effect.on
        : effect.do === "damage" || effect.do === "apply"
          ? effect.to
          : undefined;
  const kinds: Partial<Record<Effect["do"], string>> = {
    create: "token",
    copy: "copy",
    discard: "card",
    "choose source": "source",
  };
  if (effect.do === "choose" && effect.choice === "number")
    return { noun: { text: "that number" }, amount: "the chosen number" };
  const sort = kinds[effect.do] ?? (ref ? sortOf(ref, scope) : "card");
  const one = ref ? !isSeveral(ref, scope) : ("count" in effect ? effect.count : 1) === 1;
  const done = effect.do === "move" && effect.to === "exile" ? "exiled" : (PARTICIPLES[effect.do] ?? "affected");
  const alike = [...scope.saved].filter(
    ([key, { noun }]: [string, Saved]): boolean => key !== name && noun.text.includes(`${done} ${sort}`),
  );
  const which = alike.length > 0 ? `${ordinal(alike.length + 1)} ` : "";
  const single = one && !("who" in effect && effect.who && isSeveral(effect.who, scope));
  return {
    noun: { text: `the ${which}${done} ${single ? sort : plural(sort)}`, plural: !single },
    amount: `${AMOUNTS[effect.do] ?? `the number of ${plural(sort)} ${done}`} this way`,
  };
}

const DEEDS: Deeds<Effect> = {
  ...FLOW_DEEDS,
  ...ZONE_DEEDS,
  ...PERMANENT_DEEDS,
  ...PLAYER_DEEDS,
  ...STACK_DEEDS,
  ...LASTING_DEEDS,
};

function deedBy<Kind extends Effect["do"]>(who: Noun, effect: Effect & { readonly do: Kind }, scope: Scope): Deed {
  return DEEDS[effect.do as Kind](effect, scope, who);
}

export function deedOf(effect: Effect, scope: Scope): Deed {
  const who = "who" in effect && effect.who ? nounOf(effect.who, scope) : YOU;
  // An effect that no player carries out, such as damage, doesn't change who the description's actor is.
  const inner =
    who === scope.actor || (who === YOU && !("who" in effect) && NOBODYS.has(effect.do))
      ? scope
      : { ...scope, actor: who.text === "you" ? YOU : THEY };
  // A die's table reads the result, so the name is known before the effect is worded.
  if (effect.as !== undefined && effect.do === "roll") scope.saved.set(effect.as, savedBy(effect, effect.as, inner));
  const deed = deedBy(who, effect, inner);
  if (effect.do === "roll" && effect.otherAs)
    scope.saved.set(effect.otherAs, { noun: { text: "the other die" }, amount: "the other result" });
  if (effect.do === "damage" && effect.excessAs)
    scope.saved.set(effect.excessAs, {
      noun: { text: "what was dealt excess damage" },
      amount: "the excess damage dealt this way",
    });
  if (effect.as !== undefined) scope.saved.set(effect.as, savedBy(effect, effect.as, inner));
  return deed;
}
