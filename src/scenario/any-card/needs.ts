/** The plain cards that a spell or ability needs for its targets and costs. It reads definitions, and never a game. */

import type { Body, Cost, FaceDefinition, Filter, Ref, TargetSpec } from "../../cards/index.ts";
import { partsOf, somePart, usesX } from "../../cards/visit.ts";
import { abilitiesOf, isA, isPermanentCard, printedCharacteristics } from "../../core/characteristics.ts";
import type { PlayerId } from "../../core/state.ts";
import { flattened, suits } from "../../staging/filters.ts";
import type { NamedCards } from "../named-cards.ts";
import type { Way } from "./api.ts";

/** The plainest come first. */
export const PLAIN_CARDS: readonly string[] = [
  ...["Centaur Courser", "Gray Ogre", "Savannah Lions", "Walking Corpse", "Wind Drake", "Craw Wurm"],
  ...["Forest", "Island", "Mountain", "Swamp", "Plains", "Badlands", "Spellbook", "Exploration", "Shock", "Divination"],
  ...["Isamaru, Hound of Konda", "Universal Automaton", "Jace Beleren"],
];

/** A plain card to set up or, without a name, a player. */
export interface Need {
  readonly name?: string;
  readonly zone: "battlefield" | "graveyard" | "hand";
  /** Whether what is needed is on the caster's side (the caster or their card), rather than on an opponent's. */
  readonly own: boolean;
  readonly tapped?: boolean;
}

export interface Needs {
  readonly modes?: readonly number[];
  readonly x?: number;
  readonly targets: readonly Need[];
  readonly costs: readonly Need[];
}

/** What a filter may ask, for printed cards alone to settle whether they suit it. */
const PRINTED: readonly string[] = [
  ...["zone", "kind", "types", "supertypes", "subtypes", "colors", "implied", "keywords", "other"],
  ...["controller", "owner", "compare", "status", "allOf", "anyOf", "noneOf"],
];
const MOST_OF_A_KIND = 8;

function dependsOnTheGame(filter: Filter): boolean {
  return somePart("filter", filter, {
    filter: (part) =>
      Object.keys(part).some((field) => !PRINTED.includes(field)) ||
      (part.status ?? []).some((status) => status !== "tapped") ||
      (part.compare ?? []).some(({ to }) => typeof to !== "number"),
  });
}

function plainCards(namedCards: NamedCards, filter: Filter, count: number, own: boolean): Need[] | undefined {
  const { zone: zones = "battlefield", kind = "card", controller, owner, status } = flattened(filter);
  const [zone] = [zones].flat();
  if (zone !== "battlefield" && zone !== "graveyard" && zone !== "hand") return undefined;
  if ((kind !== "card" && kind !== "permanent") || dependsOnTheGame(filter) || count > MOST_OF_A_KIND) return undefined;
  const name = PLAIN_CARDS.find((each) => {
    const [face] = namedCards.printed(each).faces;
    const mayRepeat = count < 2 || !face.supertypes.includes("legendary");
    return mayRepeat && suits(face, filter) && (zone !== "battlefield" || isPermanentCard(face));
  });
  const whose = controller ?? owner;
  const need: Need = { name, zone, own: whose ? whose === "you" : own, tapped: status?.includes("tapped") };
  return name ? Array.from({ length: count }, () => need) : undefined;
}

function forTarget(
  namedCards: NamedCards,
  { objects, players, count = 1, min, ...rest }: TargetSpec,
): Need[] | undefined {
  const wanted = typeof count === "number" ? Math.max(1, min ?? count) : 1;
  if (rest.byOpponent || (rest.group && wanted > 1) || (typeof count === "object" && min === undefined)) return;
  if (players && wanted === 1 && !(objects && rest.distinct)) return [{ zone: "battlefield", own: players === "you" }];
  return objects && plainCards(namedCards, objects, wanted, false);
}

function forPayment(namedCards: NamedCards, what: Ref): Need[] | undefined {
  if (what === "self") return [];
  if (typeof what === "string" || what.ref !== "chosen" || typeof what.from === "string") return undefined;
  const { from, count, total, differing } = what;
  if (from.ref !== "all" || typeof count !== "number" || total || differing) return undefined;
  return plainCards(namedCards, from.filter, count, true);
}

function forCost(
  namedCards: NamedCards,
  { actions = [], total, oneOf = [], times, loyalty = 0, untap }: Cost,
): Need[] | undefined {
  if (total || times || untap || loyalty === "-X" || loyalty < 0) return undefined;
  const paid = actions.map((action) => {
    if (action.do === "pay life") return typeof action.amount === "number" ? [] : undefined;
    return "what" in action && action.what ? forPayment(namedCards, action.what) : undefined;
  });
  return allOf([...paid, ...oneOf.slice(0, 1).map((cost) => forCost(namedCards, cost))]);
}

function allOf(lists: readonly (readonly Need[] | undefined)[]): Need[] | undefined {
  return lists.includes(undefined) ? undefined : lists.flatMap((list) => list ?? []);
}

/** `paid` names the optional and alternative costs, on which a target may depend. The first modes are taken. */
export function needsOf(
  namedCards: NamedCards,
  body: Body,
  costs: readonly Cost[],
  paid: readonly string[],
): Needs | undefined {
  const { options = [], min = 0, random, byOpponent } = body.modes ?? {};
  if (typeof min !== "number" || random || byOpponent) return undefined;
  const modes = options.slice(0, Math.max(1, min));
  const applies = (spec: TargetSpec): boolean => {
    const isPaid = partsOf("target", spec, "filter").some((filter) => filter.paid && paid.includes(filter.paid));
    return !spec.if || (spec.if.test === "not") !== isPaid;
  };
  const specs = [body, ...modes].flatMap(({ targets = [] }) => targets.filter(applies));
  const targets = allOf(specs.map((spec) => forTarget(namedCards, spec)));
  const all = [...costs, ...modes.flatMap(({ cost }) => cost ?? [])];
  const payments = allOf(all.map((cost) => forCost(namedCards, cost)));
  const x = all.some((cost) => usesX("cost", cost)) ? 1 : undefined;
  if (x === undefined && specs.some((spec) => usesX("target", spec))) return undefined;
  return targets && payments && { targets, costs: payments, x, modes: body.modes && modes.map((_, index) => index) };
}

/** The ways to cast a card for its mana cost, and those that cost no mana. */
const USUAL: readonly string[] = ["normal", "aftermath"];
const FREE: readonly string[] = ["free", "suspend", "plot"];

/** Undefined if the face can't be cast in this way at all, or only in some circumstances. */
export function needsToCast(
  namedCards: NamedCards,
  face: FaceDefinition,
  { using, paying = {} }: Way,
): Needs | undefined {
  const printed = printedCharacteristics(face, 0 as PlayerId);
  const keywords = abilitiesOf(printed, "keyword").map(({ ability }) => ability);
  const extras = abilitiesOf(printed, "extra cost").map(({ ability }) => ability);
  const paid = Object.keys(paying).filter((name) => paying[name]);
  const isRestricted = face.abilities.some(
    (ability) =>
      ability.kind === "static" &&
      ability.affects === "self" &&
      ability.changes.some((change) => change.change === "rule" && change.rule === "can't be cast"),
  );
  const isLegendarySpell = face.supertypes.includes("legendary") && !isPermanentCard(face);
  if (isA(face, "land") || isRestricted || isLegendarySpell) return undefined;
  if (!paid.every((name) => extras.filter(({ optional }) => optional === name).length === 1)) return undefined;

  const usual = face.manaCost === "" ? undefined : { mana: face.manaCost };
  const alternative = keywords.find(({ keyword }) => keyword === using)?.cost;
  const base = using === undefined || USUAL.includes(using) ? usual : FREE.includes(using) ? {} : alternative;
  const added = extras.filter(({ optional }) => !optional || paid.includes(optional)).map(({ cost }) => cost);
  const enchant = keywords.find(({ keyword }) => keyword === "enchant");
  const host: Filter | undefined = using === "bestow" ? { types: ["creature"], controller: "you" } : enchant?.filter;
  const aura = (enchant || host) && { targets: [{ objects: host, players: enchant?.players }], effects: [] };
  const body = face.abilities.find(({ kind }) => kind === "spell") ?? aura ?? { effects: [] };
  return base && "effects" in body && body.effects
    ? needsOf(namedCards, { ...body, effects: body.effects }, [base, ...added], [...paid, using ?? ""])
    : undefined;
}
