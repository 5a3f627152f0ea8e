/** Continuous changes as predicates, and how long they last. */

import type { Ability, Amount, Change, Duration, TypeWords } from "../index.ts";
import { same } from "../same.ts";
import { amountText, eachOne, factored } from "./amount.ts";
import { conditionText } from "./condition.ts";
import { agreeing, article, colorNames, IT, type Noun, type Part, phrase, possessive, series } from "./english.ts";
import { ruleText } from "./rule.ts";
import { named, nounOf, type Scope } from "./scope.ts";

/** A keyword stands bare. Any other ability is quoted, and in it "this" is whatever has the ability. */
export function grantedText(abilities: readonly Ability[], scope: Scope, self: string = "this permanent"): string {
  return series(
    abilities.map((ability: Ability): string => {
      if (ability.kind === "keyword")
        return scope.voice
          .ability(ability, scope.known ? { ...scope, self: IT } : scope)
          .replace(/^./, (first: string): string => first.toLowerCase());
      return `“${scope.voice
        .ability(ability, { ...scope, self: { text: self } })
        .replaceAll("“", "‘")
        .replaceAll("”", "’")}”`;
    }),
  );
}

function typeWords(words: TypeWords): Part[] {
  return [...(words.supertypes ?? []), ...(words.subtypes ?? []), ...(words.types ?? [])];
}

function typed(words: TypeWords): string {
  const listed = phrase(...typeWords(words));
  const noun = words.types?.length || words.subtypes?.length;
  return series([listed && (noun ? article(listed) : listed), words.chosen && `the chosen ${words.chosen}`]);
}

function signed(factor: number, other: number, letter: string = ""): string {
  const size = Math.abs(factor);
  return `${factor < 0 || (factor === 0 && other < 0) ? "-" : "+"}${size === 1 && letter ? "" : size}${size === 0 ? "" : letter}`;
}

function boost(power: Amount, toughness: Amount, scope: Scope): string {
  const p = factored(power);
  const t = factored(toughness);
  const both = (first?: string, second?: string): string =>
    `${signed(p.factor, t.factor, first)}/${signed(t.factor, p.factor, second)}`;
  const unit = p.unit ?? t.unit;
  if (!unit) return both();
  if (same(p.unit, t.unit) || p.factor === 0 || t.factor === 0) {
    if (unit === "X") return both("X", "X");
    const each = eachOne(unit, scope);
    return each ? `${both()} for each ${each}` : `${both("N", "N")} (where N is ${amountText(unit, scope)})`;
  }
  const meanings = [p.unit && `N is ${amountText(p.unit, scope)}`, t.unit && `M is ${amountText(t.unit, scope)}`];
  return `${both(p.unit && "N", t.unit && "M")} (where ${series(meanings)})`;
}

function baseStats(power: Amount | undefined, toughness: Amount | undefined, scope: Scope): string {
  const short = (amount: Amount | undefined): boolean => typeof amount === "number" || amount === "X";
  if (short(power) && short(toughness)) return `power and toughness ${power}/${toughness}`;
  const equal = (stat: string, amount: Amount | undefined): Part =>
    amount !== undefined && phrase(stat, !short(amount) && "equal to", amountText(amount, scope));
  if (same(power, toughness)) return phrase(equal("power and toughness each", power));
  return series([equal("power", power), equal("toughness", toughness)]);
}

/** A predicate with its verb in the bare form. `starting` words it as an effect that begins: "gain", not "have". */
export function changeText(change: Change, scope: Scope, starting: boolean): string {
  const be = starting ? "become" : "be";
  switch (change.change) {
    case "copy":
      return phrase(`${be} a copy of ${named(change.of, scope)}`, exceptions(change.except, scope));
    case "control":
      return `${starting ? "come" : "be"} under ${possessive(nounOf(change.by, scope), "control")}`;
    case "name":
      return `${be} named ${change.name}`;
    case "add types":
      return `${be} ${typed(change)} in addition to its other types`;
    case "set types":
      return `${be} ${typed(change)}`;
    case "remove types": {
      const listed = series(typeWords(change));
      return `lose ${series([listed && `the type ${listed}`, change.chosen && `the chosen ${change.chosen}`, change.family && `all ${change.family} types`])}`;
    }
    case "all creature types":
      return `${be} every creature type`;
    case "set colors":
    case "add colors": {
      const colors = change.colors === "chosen" ? "the chosen color" : series(colorNames(change.colors)) || "colorless";
      return phrase(be, colors, change.change === "add colors" && "in addition to its other colors");
    }
    case "gain":
      return `${starting ? "gain" : "have"} ${grantedText(change.abilities, scope)}`;
    case "lose":
      return phrase(
        `lose ${change.land?.subtypes?.[0]?.toLowerCase().concat("walk") ?? series(change.keywords)}`,
        change.forbid && "and can't regain that",
      );
    case "lose all abilities":
      return phrase(change.change, change.exceptMana && "but mana abilities");
    case "set stats":
      return `have base ${baseStats(change.power, change.toughness, scope)}`;
    case "boost":
      return `get ${boost(change.power, change.toughness, scope)}`;
    case "lose this ability":
      return "lose this ability";
    case "switch stats":
      return "have power and toughness switched";
    case "set loyalty":
      return `have a starting loyalty of ${amountText(change.loyalty, scope)}`;
    case "no mana cost":
      return "have no mana cost";
    case "borrow abilities":
      return phrase(
        `have all activated abilities of ${named(change.of, scope)}`,
        change.except && `(except ${change.except} abilities)`,
        change.anyColor && "(mana of any color can pay for them)",
        change.oncePerTurn && "(each only once each turn)",
      );
    case "keep ability":
      return "have this ability";
    case "keep other abilities":
      return "have its own other abilities too";
    case "keep colors":
      return "keep its own colors";
    case "rule":
      return ruleText(change, scope);
  }
}

/** "gets +1/+1 and has flying", to follow the subject. */
export function predicates(subject: Noun, changes: readonly Change[], scope: Scope, starting: boolean): string {
  const inner = { ...scope, affected: subject.text === "you" ? subject : IT };
  return series(changes.map((change: Change): string => agreeing(subject, changeText(change, inner, starting))));
}

export function exceptions(changes: readonly Change[] | undefined, scope: Scope): Part {
  return changes !== undefined && changes.length > 0 && `(except that it ${predicates(IT, changes, scope, false)})`;
}

export function durationText(duration: Duration, scope: Scope): Part {
  if (typeof duration === "object") return `for as long as ${conditionText(duration.while, scope)}`;
  if (duration === "forever") return undefined;
  if (duration === "your next untap step") return `until after ${duration}`;
  if (duration === "next untap step") return "until after its controller's next untap step";
  return `until ${duration.startsWith("end of") && duration.endsWith("next turn") ? "the " : ""}${duration}`;
}
