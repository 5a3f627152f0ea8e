/** A filter as a noun phrase: "another nontoken Elf creature you control with flying". */

import type { EventKind, EventPattern, Filter, Ref, Status } from "../index.ts";
import { PERMANENT_TYPES, ZONES } from "../terms.ts";
import {
  agreeing,
  article,
  clause,
  colorNames,
  compared,
  inZone,
  isOwnZone,
  type Noun,
  ordinal,
  type Part,
  phrase,
  plural,
  series,
} from "./english.ts";
import { named, nounOf, type Scope } from "./scope.ts";

export interface Form {
  /** "a creature", "creature" or "creatures". */
  readonly number: "a" | "bare" | "plural";
  /** What is meant where the filter doesn't say: "permanent" unless given. */
  readonly noun?: string;
  /** Stands after "another" and before the adjectives, as "target" does. */
  readonly before?: string;
}

/** Adjectives, and the clauses that follow "that". */
const STATUS_CLAUSES: Readonly<Partial<Record<Status, string>>> = {
  "entered this turn": "that arrived this turn",
  "held since turn began": "held by one player since their turn began",
  "new since last upkeep": "gained since the start of its controller's last upkeep",
  "was cast": "that was cast",
  "had to attack": "that had to attack this combat",
  "single target": "with only one thing targeted",
  "has an Adventure": "with an Adventure",
  "has an Omen": "with an Omen",
  "X in cost": "with {X} in its mana cost",
  "Phyrexian cost": "with a Phyrexian symbol in its mana cost",
  "cast out of sorcery time": "cast when a sorcery couldn't have been",
  "even mana value": "with an even mana value",
  "odd mana value": "with an odd mana value",
  "no abilities": "with no abilities",
  "has a mana ability": "with a mana ability",
  "has a nonmana ability": "with an activated ability that isn't a mana ability",
  "double-faced": "that has two faces",
  "has a {T} ability": "with an activated ability that has {T} in its cost",
};

const HISTORY_CLAUSES: Readonly<Partial<Record<EventKind, string>>> = {
  attack: "that attacked",
  block: "that blocked",
  blocked: "that was blocked",
  "turn face up": "turned face up",
  damage: "dealt damage",
  draw: "drawn",
  "add counters": "given counters",
  activate: "activated",
};

function historyClause({ event, name, source, nth, object, how, from, combat }: EventPattern, scope: Scope): string {
  if (event === "cast" && nth)
    return `that is the ${ordinal(nth)} ${filterText(object ?? {}, scope, { number: "bare", noun: "spell" })} this turn`;
  if (how === "mill") return "milled this turn";
  if (how === "play") return "played this turn";
  if (name === "crew" && source) return `that crewed ${filterText(source, scope)} this turn`;
  if (name === "saddle" && source) return `that saddled ${filterText(source, scope)} this turn`;
  if (event === "block" && source) return `that blocked ${filterText(source, scope)} this turn`;
  if (how === "discard") return "discarded this turn";
  if (from)
    return `put there from ${from === "battlefield" ? "the battlefield" : from === "exile" ? from : `a ${from}`} this turn`;
  if (combat !== undefined && !source) return `dealt ${combat ? "combat" : "noncombat"} damage this turn`;
  const clause = HISTORY_CLAUSES[event] ?? `affected by a “${event}” event`;
  return phrase(clause, "this turn", source && `by ${filterText(source, scope)}`);
}

const KIND_NOUNS: Readonly<Record<string, string>> = { activated: "activated ability", triggered: "triggered ability" };

function fieldsOf(filter: Filter): string[] {
  return Object.keys(filter).filter(
    (field: string): boolean => field !== "implied" && filter[field as keyof Filter] !== undefined,
  );
}

function flattened(filter: Filter): Filter[] {
  const { allOf = [], ...rest } = filter;
  return [rest, ...allOf.flatMap(flattened)];
}

/** The one word of a filter that has nothing else, such as "red" or "Elf". */
function onlyWord(filter: Filter): { word: string; adjective: boolean } | undefined {
  const nouns = [...(filter.types ?? []), ...(filter.subtypes ?? [])];
  const [word, ...others] = [
    ...nouns,
    ...colorNames(filter.colors ?? []),
    ...(filter.supertypes ?? []),
    ...(filter.status ?? []),
  ];
  if (word === undefined || others.length > 0 || fieldsOf(filter).length > 1 || word in STATUS_CLAUSES)
    return undefined;
  return { word: word.replace(" ", "-"), adjective: nouns.length === 0 };
}

/** Alternatives that fit into one phrase: all nouns ("artifact or creature"), or all adjectives ("red or green"). */
function simpleChoice(options: readonly Filter[]): { words: string[]; adjective: boolean } | undefined {
  const words: string[] = [];
  const adjective = onlyWord(options[0] ?? {})?.adjective;
  for (const option of options) {
    const only = onlyWord(option);
    if (!only || only.adjective !== adjective) return undefined;
    words.push(only.word);
  }
  if (words.toSorted().join() === PERMANENT_TYPES.join()) return { words: ["permanent"], adjective: false };
  return adjective === undefined ? undefined : { words, adjective };
}

/** One of those meant: "an opponent" for "each opponent". */
export function anyOf(ref: Ref, scope: Scope): Noun {
  if (ref === "each player") return { text: "a player" };
  if (ref === "each opponent") return { text: "an opponent" };
  if (ref === "each other player") return { text: "another player" };
  if (typeof ref === "string") return nounOf(ref, scope);
  if (ref.ref === "all") return { text: filterText(ref.filter, scope) };
  if (ref.ref !== "both") return nounOf(ref, scope);
  return {
    text: series(
      ref.of.map((one: Ref): string => anyOf(one, scope).text),
      "or",
    ),
  };
}

/** What must be attached to it, where the filter asks to be the host of something. */
function attachmentsIn({ is }: Filter): Ref | undefined {
  return typeof is === "object" && is.ref === "host" && typeof is.of === "object" && is.of.ref === "all"
    ? is.of
    : undefined;
}

function relations(filter: Filter, scope: Scope, head: Noun): Part[] {
  const related = (words: string, ref: Ref | undefined): Part => ref && `${words} ${anyOf(ref, scope).text}`;
  const that = (predicate: string): string => `that ${agreeing(head, predicate)}`;
  const qualities = [
    ...(filter.keywords ?? []),
    filter.counter &&
      `${article(filter.counter === "any" ? "counter" : `${filter.counter} counter`)} on ${head.plural ? "them" : "it"}`,
    ...(filter.compare ?? []).map(
      ({ stat, op, to }: NonNullable<Filter["compare"]>[number]): string =>
        `${stat === "targets" || stat === "colors" || stat === "card types" ? `a number of ${stat}` : stat} ${compared(op, scope.voice.amount(to, scope))}`,
    ),
  ];
  return [
    filter.name !== undefined && `named ${filter.name}`,
    filter.manaCost && `with mana cost ${filter.manaCost}`,
    related("cast by", filter.castBy),
    filter.chosen && `${filter.chosen === "name" ? "with" : "of"} the chosen ${filter.chosen}`,
    qualities.some(Boolean) && `with ${series(qualities)}`,
    ...(filter.status ?? []).map((status: Status): Part => STATUS_CLAUSES[status]),
    filter.history && historyClause(filter.history, scope),
    filter.mark && that(`be ${filter.mark}`),
    filter.paid && `whose ${filter.paid} cost was paid`,
    filter.castFrom && `cast from ${inZone(filter.castFrom).slice(3)}`,
    filter.shares && related(that(`share a ${filter.shares.quality} with`), filter.shares.with),
    related("attached to", filter.attachedTo),
    attachmentsIn(filter) && `${related("with", attachmentsIn(filter))} attached`,
    related("attacking", filter.attacking),
    related("blocking", filter.blocking),
    related("blocked by", filter.blockedBy),
    related(that("target"), filter.targeting),
    filter.source && `from ${filterText(filter.source, scope, { number: "a", noun: "source" })}`,
  ];
}

function whereabouts(filter: Filter, scope: Scope): Part[] {
  const zones = [filter.zone ?? []].flat();
  const owner = filter.owner === "each player" ? { text: "any player" } : filter.owner && anyOf(filter.owner, scope);
  const ownZones = zones.length > 0 && zones.every(isOwnZone);
  const obvious =
    zones.length === 1 && zones[0] === (filter.kind === "spell" ? "stack" : filter.controller && "battlefield");
  return [
    filter.controller && clause(anyOf(filter.controller, scope), "control"),
    owner && !ownZones && phrase(filter.controller && "and", clause(owner, "own")),
    zones.length === ZONES.length
      ? "in any zone"
      : !obvious &&
        series(
          zones.map((zone: (typeof zones)[number]): string => inZone(zone, owner)),
          "or",
        ),
  ];
}

/** An adjective such as "nonland", or a clause such as "without flying". */
function exclusion(filter: Filter, scope: Scope, head: Noun): { adjective?: string; after?: string } {
  const word = onlyWord(filter)?.word;
  const [field, ...others] = fieldsOf(filter);
  if (word === "colorless") return { adjective: "colored" };
  if (word)
    return {
      adjective: word === "tapped" || word === "paired" ? `un${word}` : `non${/^[A-Z]|-/.test(word) ? "-" : ""}${word}`,
    };
  if (others.length === 0) {
    if (filter.kind === "token") return { adjective: "nontoken" };
    if (filter.keywords?.length === 1) return { after: `without ${filter.keywords[0]}` };
    if (filter.is) return { after: `other than ${named(filter.is, scope)}` };
    if (filter[field as keyof Filter] === "you" && (field === "controller" || field === "owner")) {
      return { after: clause(nounOf("you", scope), `don't ${field === "owner" ? "own" : "control"}`) };
    }
  }
  const excluded = filterText(filter, scope, { number: head.plural ? "plural" : "a", noun: "one" });
  return { after: `that ${head.plural ? "aren't" : "isn't"} ${excluded}` };
}

/** The noun that ends the phrase, or "" where the types alone say it. */
function lastNoun(parts: readonly Filter[], typed: boolean, fallback: string = "permanent"): string {
  const kinds = [
    ...new Set(parts.flatMap((part: Filter): string[] => (part.kind ? [KIND_NOUNS[part.kind] ?? part.kind] : []))),
  ];
  const zones = parts.flatMap((part: Filter): string[] => [part.zone ?? []].flat());
  let noun = fallback;
  if (kinds.length > 0) noun = kinds.join(" ");
  else if (zones.length > 0) {
    if (zones.includes("battlefield")) noun = zones.length > 1 ? "object" : "permanent";
    else if (zones.includes("stack")) noun = zones.length > 1 ? "object" : typed ? "spell" : "spell or ability";
    else noun = "card";
  }
  return typed && /^(permanent|creature|one)$/.test(noun) ? "" : noun;
}

interface Words {
  readonly adjectives: Part[];
  /** Each list holds alternatives, most often just one. */
  readonly nouns: string[][];
  readonly after: Part[];
}

function wordsOf(parts: readonly Filter[], scope: Scope, head: Noun): Words {
  const words: Words = { adjectives: [], nouns: [], after: [] };
  for (const part of parts) {
    const choice = part.anyOf && simpleChoice(part.anyOf);
    for (const status of part.status ?? [])
      if (!STATUS_CLAUSES[status]) words.adjectives.push(status.replace(" ", "-"));
    words.adjectives.push(...(part.supertypes ?? []), series(colorNames(part.colors ?? [])));
    if (choice?.adjective) words.adjectives.push(series(choice.words, "or"));
    else if (choice) words.nouns.push(choice.words);
    for (const noun of [...(part.subtypes ?? []), ...(part.types ?? [])]) words.nouns.push([noun]);
    words.after.push(...whereabouts(part, scope), ...relations(part, scope, head));
    for (const excluded of part.noneOf ?? []) {
      const { adjective, after } = exclusion(excluded, scope, head);
      words.adjectives.push(adjective);
      words.after.push(after);
    }
  }
  return words;
}

function headWords(parts: readonly Filter[], nouns: readonly string[][], form: Form): string {
  const anywhere = parts.some((part: Filter): boolean => part.is !== undefined);
  const last = lastNoun(parts, nouns.length > 0, form.noun ?? (anywhere ? "one" : undefined));
  const groups = last ? [...nouns, last.split(" or ")] : nouns;
  return phrase(
    ...groups.map((options: string[], index: number): string =>
      form.number === "plural" && index === groups.length - 1
        ? series(options.map(plural), "and/or")
        : series(options, "or"),
    ),
  );
}

export function filterText(filter: Filter, scope: Scope, form: Form = { number: "a" }): string {
  const parts = flattened(filter);
  const split = parts.find((part: Filter): boolean => part.anyOf !== undefined && !simpleChoice(part.anyOf));
  if (split?.anyOf) {
    // "Spell or permanent" already implies the zones, so the description leaves them out.
    const placed = split.anyOf.every(({ kind }: Filter): boolean => kind === "spell" || kind === "permanent");
    const rest = { ...split, anyOf: undefined, zone: placed ? undefined : split.zone };
    const shared = parts.map((part: Filter): Filter => (part === split ? rest : part));
    const options = split.anyOf.map((option: Filter): string =>
      filterText({ allOf: [option, ...shared] }, scope, form),
    );
    return series(options, form.number === "plural" ? "and/or" : "or");
  }
  const among = parts.flatMap((part: Filter): Noun[] =>
    part.is && !attachmentsIn(part) ? [anyOf(part.is, scope)] : [],
  );
  const [only] = among;
  if (only && form.number === "a" && parts.flatMap(fieldsOf).length === 1) return only.text;
  const { adjectives, nouns, after } = wordsOf(parts, scope, { text: "", plural: form.number === "plural" });
  const core = phrase(form.before, ...adjectives, headWords(parts, nouns, form), ...after);
  const other = parts.some((part: Filter): boolean => part.other === true);
  const single = other ? `another ${core}` : /^one\b/.test(core) || form.before ? core : article(core);
  if (only && form.number === "a" && among.length === 1 && !form.before) return `${only.text} (as ${single})`;
  const within = among.map((noun: Noun): string => `among ${noun.text}`);
  return phrase(form.number === "a" ? single : phrase(other && "other", core), ...within);
}

/** The word by which to mention such an object again: "creature", "card", "spell". */
export function shortNoun(filter: Filter, fallback: string = "permanent"): string {
  const parts = flattened(filter);
  const word = parts.flatMap((part: Filter): string[] => [...(part.subtypes ?? []), ...(part.types ?? [])]).at(-1);
  const [option] = filter.anyOf ?? [];
  const kinds = new Set(filter.anyOf?.map((one: Filter): string => lastNoun([one], false, fallback)));
  const last = lastNoun(parts, word !== undefined, option && kinds.size > 1 ? "object" : ([...kinds][0] ?? fallback));
  return last || word || fallback;
}
