/** Any effect in words, and the names by which later effects mention what it did. */

import type { Effect } from "../index.ts";
import { type Noun, ordinal, plural, THEY, YOU } from "./english.ts";
import { flowDeed } from "./flow-effect.ts";
import { lastingDeed, stackDeed } from "./lasting-effect.ts";
import { permanentDeed } from "./permanent-effect.ts";
import { playerEffectText } from "./player-effect.ts";
import { isSeveral, sortOf } from "./ref.ts";
import { type Deed, nounOf, type Saved, type Scope } from "./scope.ts";
import { zoneEffectText } from "./zone-effect.ts";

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

function deedBy(who: Noun, effect: Effect, scope: Scope): Deed {
  const by = (deed: Deed): Deed => (typeof deed === "object" && deed.who === scope.actor ? { ...deed, who } : deed);
  switch (effect.do) {
    case "may":
    case "try":
    case "pay":
    case "if":
    case "flip":
    case "roll":
    case "for each":
    case "repeat":
    case "process":
    case "again":
    case "either":
    case "select":
    case "note":
    case "choose":
    case "choose source":
    case "action":
      return flowDeed(effect, who, scope);
    case "move":
    case "destroy":
    case "sacrifice":
    case "discard":
    case "draw":
    case "mill":
    case "reveal":
    case "look":
    case "search":
    case "shuffle":
    case "create":
      return { who, does: zoneEffectText(effect, scope) };
    case "gain life":
    case "lose life":
    case "pay life":
    case "set life":
    case "exchange life":
    case "add mana":
    case "win":
    case "lose":
    case "extra turn":
    case "skip turn":
    case "become monarch":
    case "skip step":
    case "extra combat":
    case "end turn":
    case "control turn":
    case "set time":
    case "speed up":
    case "emblem":
      return { who, does: playerEffectText(effect, scope) };
    case "counter":
    case "copy":
    case "retarget":
    case "cast":
      return by(stackDeed(effect, scope));
    case "apply":
    case "replace":
    case "delay":
    case "reflexive":
    case "exchange text":
    case "change text":
      return by(lastingDeed(effect, scope));
    default:
      return by(permanentDeed(effect, scope));
  }
}

export function deedOf(effect: Effect, scope: Scope): Deed {
  const who = "who" in effect && effect.who ? nounOf(effect.who, scope) : YOU;
  // An effect that no player carries out, such as damage, leaves the actor as it was.
  const inner =
    who === scope.actor || (who === YOU && !("who" in effect) && NOBODYS.has(effect.do))
      ? scope
      : { ...scope, actor: who.text === "you" ? YOU : THEY };
  // A die's table reads the result, so the name is known before the effect is worded.
  if (effect.as !== undefined && effect.do === "roll") scope.saved.set(effect.as, savedBy(effect, effect.as, inner));
  const deed = deedBy(who, effect, inner);
  if (effect.do === "damage" && effect.excessAs)
    scope.saved.set(effect.excessAs, {
      noun: { text: "what was dealt excess damage" },
      amount: "the excess damage dealt this way",
    });
  if (effect.as !== undefined) scope.saved.set(effect.as, savedBy(effect, effect.as, inner));
  return deed;
}
