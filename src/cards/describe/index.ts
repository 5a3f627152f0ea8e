/** Says any part of a card's definition in English of our own, leaving nothing out. */

import type {
  Ability,
  Change,
  Condition,
  Cost,
  Duration,
  Effect,
  FaceDefinition,
  Filter,
  Modification,
  Ref,
  TargetSpec,
} from "../index.ts";
import { abilityText } from "./ability.ts";
import { amountText } from "./amount.ts";
import { durationText, predicates } from "./change.ts";
import { conditionText } from "./condition.ts";
import { costText, payment } from "./cost.ts";
import { deedOf } from "./effect.ts";
import { IT, sentence, sentences, YOU } from "./english.ts";
import { type Form, filterText, shortNoun } from "./filter.ts";
import { deedsOf } from "./idioms.ts";
import { refNoun, targetText } from "./ref.ts";
import { modification } from "./replacement.ts";
import { all, deedText, type Scope, type Voice } from "./scope.ts";

const VOICE: Voice = {
  ref: refNoun,
  amount: amountText,
  condition: conditionText,
  deed: deedOf,
  deeds: deedsOf,
  ability: abilityText,
};

/** What a part can't tell by itself. */
export interface Context {
  /** What to call the object with the ability, such as its name. */
  readonly self?: string;
  /** The targets of the ability that the part belongs to. */
  readonly targets?: readonly TargetSpec[];
  /** In a game: the name of what a reference stands for, where that is settled. */
  readonly known?: Scope["known"];
}

function scopeOf({ self = "this object", targets = [], known }: Context = {}): Scope {
  return {
    voice: VOICE,
    self: { text: self },
    attached: known?.("attached") ?? { text: "the attached permanent" },
    actor: YOU,
    affected: IT,
    each: known?.("each") ?? { text: "that one" },
    event: {
      object: known?.("event object") ?? { text: "that object" },
      source: known?.("event source") ?? { text: "that source" },
      recipient: known?.("event recipient") ?? { text: "that permanent or player" },
      player: known?.("event player"),
      amount: "that amount",
    },
    targets,
    mentioned: new Set(),
    saved: new Map(),
    known,
  };
}

function attachedNoun(face: FaceDefinition): string {
  for (const ability of face.abilities) {
    if (ability.kind !== "keyword" || ability.keyword !== "enchant") continue;
    return `enchanted ${ability.filter ? shortNoun(ability.filter) : "player"}`;
  }
  return face.subtypes.includes("Equipment")
    ? "equipped creature"
    : face.types.includes("enchantment")
      ? "enchanted creature"
      : "the attached permanent";
}

/** One line for each ability, in printed order. */
export function describe(face: FaceDefinition): string[] {
  const spell = face.types.includes("instant") || face.types.includes("sorcery");
  const kinds: readonly string[] = [...face.types, ...face.subtypes];
  const known = ["creature", "Aura", "Equipment", "Saga", "Class", "Vehicle"].find((kind: string): boolean =>
    kinds.includes(kind),
  );
  const noun = spell ? "spell" : (known ?? face.types.at(-1) ?? "card");
  return all(face.abilities, abilityText, {
    ...scopeOf({ self: `this ${noun}` }),
    attached: { text: attachedNoun(face) },
  });
}

/** "{T}: Add {G}.", or "Flying". */
export function describeAbility(ability: Ability, context?: Context): string {
  return abilityText(ability, scopeOf(context));
}

/** Whole sentences: "Draw a card." */
export function describeEffect(effect: Effect, context?: Context): string {
  return sentence(deedText(deedOf(effect, scopeOf(context))));
}

/** Effects in a row, where a later one can mention what an earlier one did. */
export function describeEffects(effects: readonly Effect[], context?: Context): string {
  return sentence(sentences(...all(effects, deedOf, scopeOf(context)).map(deedText)) || "do nothing");
}

/** "pay {2} and sacrifice a creature". */
export function describePayment(cost: Cost, context?: Context): string {
  return payment(cost, scopeOf(context));
}

/** "a creature you control"; with `number` "bare", "creature you control"; with "plural", "creatures you control". */
export function describeFilter(filter: Filter, context?: Context & Partial<Form>): string {
  return filterText(filter, scopeOf(context), { number: context?.number ?? "a", noun: context?.noun });
}

/** "each opponent", "the top card of your library". */
export function describeRef(ref: Ref, context?: Context): string {
  return refNoun(ref, scopeOf(context)).text;
}

/** "{2}, {T}, Discard a card in your hand". */
export function describeCost(cost: Cost, context?: Context): string {
  return costText(cost, scopeOf(context));
}

/** "you control an Elf". */
export function describeCondition(condition: Condition, context?: Context): string {
  return conditionText(condition, scopeOf(context));
}

/** To follow a singular subject: "gets +1/+1", "has flying". */
export function describeChange(change: Change, context?: Context): string {
  return predicates(IT, [change], scopeOf(context), false);
}

/** "up to two target creatures". */
export function describeTarget(target: TargetSpec, context?: Context): string {
  return targetText(target, scopeOf(context));
}

/** "until end of turn"; nothing for an effect with no end. */
export function describeDuration(duration: Duration, context?: Context): string {
  return durationText(duration, scopeOf(context)) || "";
}

/** "it enters tapped". */
export function describeModification(change: Modification, context?: Context): string {
  return modification(change, scopeOf(context));
}
