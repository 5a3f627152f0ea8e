/** Amounts as noun phrases: "the number of Elves you control". */

import type { Amount } from "../index.ts";
import { COLOR_NAMES } from "../terms.ts";
import { colorNames, phrase, plural, possessive, series } from "./english.ts";
import { eventText } from "./event.ts";
import { filterText } from "./filter.ts";
import { isSeveral, poolOf, sortOf } from "./ref.ts";
import { all, named, nounOf, type Scope } from "./scope.ts";

const WORDS = {
  X: "X",
  "chosen number": "the chosen number",
  "secret number": "that player's number",
  party: "the size of your party",
  "players who have lost": "the number of players who have lost the game",
  "matching stored results": "the greatest number of its stored results that are alike",
  "times mutated": "the number of times it has mutated",
  "commander colors": "the number of colors in your commanders' color identity",
  "commander casts": "the number of times you have cast a commander from the command zone",
  "times activated": "the number of times this ability has been activated this turn",
  "times resolved": "the number of times this ability has resolved this turn",
} as const;

const STAT_NAMES: Readonly<Record<string, string>> = {
  life: "life total",
  "starting life": "starting life total",
  targets: "number of targets",
  "unlocked doors": "number of unlocked doors",
  colors: "number of colors",
  "card types": "number of card types",
  toxic: "total toxic value",
};

const STICKER_READINGS = {
  power: "the total power on stickers",
  toughness: "the total toughness on stickers",
  vowels: "the number of different vowels on name stickers",
  count: "the number of stickers",
} as const;

/** Splits off a constant multiplier: -2 times the number of Swamps. With no `unit`, the amount is the constant. */
export function factored(amount: Amount): { factor: number; unit?: Exclude<Amount, number> } {
  if (typeof amount === "number") return { factor: amount };
  if (typeof amount === "string" || amount.amount !== "product") return { factor: 1, unit: amount };
  let factor = 1;
  const units: Exclude<Amount, number>[] = [];
  for (const part of amount.of.map(factored)) {
    factor *= part.factor;
    if (part.unit) units.push(part.unit);
  }
  return { factor, unit: units.length > 1 ? { amount: "product", of: units } : units[0] };
}

function operand(amount: Amount, scope: Scope): string {
  const text = amountText(amount, scope);
  return typeof amount === "object" && amount.amount === "sum" ? `(${text})` : text;
}

function sum(terms: readonly Amount[], scope: Scope): string {
  const words = terms.map((term: Amount): string => {
    const { factor, unit } = factored(term);
    if (factor >= 0) return `plus ${operand(term, scope)}`;
    return `minus ${phrase((!unit || factor !== -1) && String(-factor), unit && factor !== -1 && "times", unit && operand(unit, scope))}`;
  });
  return words.join(" ").replace(/^plus /, "") || "0";
}

export function amountText(amount: Amount, scope: Scope): string {
  if (typeof amount === "number") return String(amount);
  if (typeof amount === "string") return amount === "event amount" ? scope.event.amount : WORDS[amount];
  switch (amount.amount) {
    case "count":
      if (typeof amount.of === "object" && amount.of.ref === "voters") return `the number of ${amount.of.word} votes`;
      {
        const pool = poolOf(amount.of, scope);
        return `the number of ${phrase(/^(the|that|this|those)\b(?!.*opponents$)/.test(pool) && `${plural(sortOf(amount.of, scope))} among`, pool)}`;
      }
    case "stat": {
      const stat = STAT_NAMES[amount.stat] ?? amount.stat;
      if (amount.take) return `the ${amount.take} ${stat} among ${poolOf(amount.of, scope)}`;
      return isSeveral(amount.of, scope)
        ? `the total ${stat} of ${poolOf(amount.of, scope)}`
        : possessive(nounOf(amount.of, scope), stat);
    }
    case "counters":
      return phrase("the number of", amount.counter, "counters on", poolOf(amount.on, scope));
    case "distinct":
      return `the number of different ${plural(amount.quality)} among ${poolOf(amount.among, scope)}`;
    case "kinds of counter":
      return `the number of different kinds of counters among ${poolOf(amount.on, scope)}`;
    case "mana symbols":
      return `the number of ${colorNames([amount.color])} mana symbols in the mana cost of ${named(amount.of, scope)}`;
    case "unspent mana":
      return `the amount of unspent ${colorNames([amount.color])} mana you have`;
    case "devotion":
      return `your devotion to ${amount.colors === "chosen" ? "the chosen color" : series(colorNames(amount.colors))}`;
    case "sum":
      return sum(amount.of, scope);
    case "product":
      return all(amount.of, operand, scope)
        .join(" times ")
        .replace(/^2 times/, "twice")
        .replace(/^-1 times/, "minus");
    case "greatest":
    case "least":
      return `the ${amount.amount} of ${series(all(amount.of, operand, scope))}`;
    case "as cast":
      return `${operand(amount.of, scope)} at the time of casting`;
    case "quotient":
      return `${operand(amount.of, scope)} divided by ${operand(amount.by, scope)} (rounded ${amount.round})`;
    case "half":
      return `half of ${operand(amount.of, scope)} (rounded ${amount.round})`;
    case "history": {
      const happened = `${eventText(amount.of, scope, "past")} ${amount.lastTurn ? "last" : "this"} ${amount.thisCombat ? "combat" : "turn"}${amount.beforeEvent ? " before that" : ""}`;
      if (amount.distinct)
        return `the number of different ${amount.distinct === true ? "ones" : amount.distinct} for which ${happened}`;
      if (amount.total === "power") return `the total power at the time of those for which ${happened}`;
      if (amount.total && amount.of.event.endsWith(" life"))
        return `the amount of life ${happened.replace(" life", "")}`;
      return `${amount.total ? "the total over every time" : "the number of times"} ${happened}`;
    }
    case "saved":
      return scope.saved.get(amount.name)?.amount ?? "that number";
    case "greatest for one":
    case "least for one": {
      const [sort, isMost] = [sortOf(amount.of, scope), amount.amount === "greatest for one"];
      const [pool, extreme] = [poolOf(amount.of, scope), isMost ? "greatest" : "least"];
      if (typeof amount.value === "object" && amount.value.amount === "count" && amount.of === "each player")
        return amountText(amount.value, { ...scope, each: { text: "any one player" } }).replace(
          "the",
          `the ${extreme}`,
        );
      return `the ${extreme}, among ${pool}, of ${amountText(amount.value, { ...scope, each: { text: `that ${sort}` } })}`;
    }
    case "spells this game":
      return `the number of ${filterText(amount.filter, scope, { number: "plural", noun: "spell" })} you have cast this game`;
    case "command zone casts":
      return `the number of times ${named(amount.of, scope)} was cast from the command zone`;
    case "most alike":
      return `the most that share a ${amount.quality} among ${named(amount.among, scope)}`;
    case "votes":
      return `the number of votes for ${named(amount.for, scope)}`;
    case "times paid":
      return `the number of times ${possessive(scope.self, `${amount.name} cost`)} was paid`;
    case "mana spent": {
      const type = amount.type ?? amount.color;
      const mana = type === "colors" ? "number of colors of" : phrase("amount of", type && COLOR_NAMES[type]);
      const from = amount.from && `from ${filterText(amount.from, scope, { number: "a", noun: "source" })}`;
      return `the ${phrase(mana, "mana", from)} spent to cast ${named(amount.on ?? "self", scope)}`;
    }
    case "sticker letters":
      return `the number of times “${amount.letter}” appears in name stickers on ${poolOf(amount.on, scope)}`;
    case "stickers":
      return `${STICKER_READINGS[amount.read]} on ${poolOf(amount.on, scope)}`;
    case "if": {
      const then = amountText(amount.then, scope);
      return `(${then} if ${scope.voice.condition(amount.condition, scope)}, otherwise ${amountText(amount.otherwise, scope)})`;
    }
  }
}

/** What follows "for each", if the amount is a plain count. */
export function eachOne(unit: Amount, scope: Scope): string | undefined {
  if (typeof unit !== "object") return undefined;
  if (unit.amount === "counters") return phrase(unit.counter, "counter on", poolOf(unit.on, scope));
  const listed =
    unit.amount === "count" && (typeof unit.of === "object" ? unit.of.ref === "all" : unit.of.startsWith("each "));
  return listed ? named(unit.of, scope).replace(/^each /, "") : undefined;
}

/** Follows a cost: "for each Elf you control", or "times X". */
export function multiplied(amount: Amount, scope: Scope): string {
  const each = eachOne(amount, scope);
  return each ? `for each ${each}` : `times ${operand(amount, scope)}`;
}

/** An amount of generic mana: "{2}", or "{1} for each Elf you control". */
export function genericMana(amount: Amount, scope: Scope): string {
  const { factor, unit } = factored(amount);
  return phrase(`{${Math.abs(factor)}}`, unit && multiplied(unit, scope));
}
