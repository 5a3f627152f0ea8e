/** What has to be in the game for an ability to have something to work on. */

import type { Ability, Body, Filter, Ref } from "../../cards/index.ts";
import { look, partsOf, somePart } from "../../cards/visit.ts";
import { flattened } from "../../staging/filters.ts";
import type { StartingZone } from "../staging.ts";

/** From the point of view of the ability's controller. */
export type Whose = "mine" | "theirs" | "either";

export interface Need {
  readonly filter: Filter;
  readonly zone: StartingZone;
  readonly whose: Whose;
  readonly count: number;
  /** It is searched for, so it needn't be on top. */
  readonly buried?: boolean;
  /** The ability will have one without a prop, as when it draws before it discards. */
  readonly met?: boolean;
  /** It is to be untapped, so it begins tapped. */
  readonly tapped?: boolean;
}

const MOST_OF_A_KIND = 8;
export const CREATURE: Filter = { types: ["creature"] };

export function whoseIs(ref: Ref | undefined): Whose {
  if (ref === "you") return "mine";
  return ref === "each opponent" || ref === "each other player" || ref === "defending player" ? "theirs" : "either";
}

export function whoseAre(filter: Filter): Whose {
  const { controller, owner, noneOf } = flattened(filter);
  return noneOf?.some((part) => part.controller === "you") ? "theirs" : whoseIs(controller ?? owner);
}

export function zonesOf(filter: Filter): (StartingZone | "stack")[] {
  const { zone, kind = "permanent" } = flattened(filter);
  if (zone) return [zone].flat();
  return ["spell", "ability", "activated", "triggered"].includes(kind) ? ["stack"] : ["battlefield"];
}

function zonesOfRef(ref: Ref): (StartingZone | "stack")[] {
  return typeof ref === "object" && ref.ref === "all" ? zonesOf(ref.filter) : [];
}

function needsFor(ref: Ref, count: number): Need[] {
  if (typeof ref === "string" || ref.ref !== "all" || ref.filter.is) return [];
  const { filter } = ref;
  return zonesOf(filter).flatMap((zone) =>
    zone === "stack" || zone === "command"
      ? []
      : [{ filter, zone, whose: whoseAre(filter), count: Math.min(count, MOST_OF_A_KIND) }],
  );
}

/** Leaves out its targets, and the abilities that it grants. */
export function needsOf(ability: Ability): Need[] {
  const needs: Need[] = [];
  const add = (filter: Filter, zone: StartingZone, whose: Whose = "mine", count = 1): void => {
    needs.push({ filter, zone, whose, count });
  };
  const addTypes = (among: Ref, count: number): void => {
    for (const { filter, zone } of needsFor(among, 1))
      for (const type of (["creature", "land", "sorcery", "artifact"] as const).slice(0, count))
        add({ ...filter, types: [type] }, zone);
  };
  const inLibrary = (filter: Filter, of: Ref | undefined): void =>
    add(filter, "library", of === undefined || of === "you" ? "mine" : "either");
  // An ability that looks at a library's top card and tests its type is given one that passes.
  const [hopedFor = {}] = partsOf("ability", ability, "condition").flatMap((one): Filter[] =>
    one.test === "matches" && one.filter.kind === "card" && one.filter.types ? [{ types: one.filter.types }] : [],
  );
  look("ability", ability, {
    abilities: () => "skip",
    target: () => "skip",
    condition(condition): "skip" | undefined {
      if (condition.test === "not") return "skip";
      if (condition.test !== "compare") return undefined;
      const { left, op, right } = condition;
      if (op.startsWith("<")) return "skip";
      if (
        typeof left === "object" &&
        left.amount === "distinct" &&
        left.quality === "card type" &&
        typeof right === "number"
      )
        addTypes(left.among, right);
      if (typeof left === "object" && left.amount === "count" && typeof right === "number") {
        needs.push(...needsFor(left.of, right + Number(op === ">")).filter(({ zone }) => zone !== "library"));
        if (zonesOfRef(left.of).includes("library")) return "skip";
      }
      return undefined;
    },
    amount(amount): void {
      if (typeof amount !== "object") return;
      if (amount.amount === "devotion" && ability.kind !== "static")
        add(
          { ...CREATURE, colors: amount.colors === "chosen" ? ["G"] : amount.colors.slice(0, 1) },
          "battlefield",
          "mine",
          2,
        );
      if (amount.amount === "count") needs.push(...needsFor(amount.of, 2));
      if (amount.amount === "distinct" && amount.quality === "card type") addTypes(amount.among, 2);
    },
    ref(ref): void {
      if (typeof ref === "string") return;
      needs.push(...needsFor(ref, 1));
      if (ref.ref === "chosen") needs.push(...needsFor(ref.from, typeof ref.count === "number" ? ref.count : 2));
      if (ref.ref === "top" || ref.ref === "top until") inLibrary(ref.ref === "top" ? hopedFor : ref.filter, ref.of);
    },
    cost({ total }): void {
      if (total && total.to !== "collect evidence")
        add({ ...CREATURE, compare: [{ stat: "power", op: ">=", to: total.atLeast }] }, "battlefield");
    },
    effect(effect): void {
      if (effect.do === "untap")
        needs.push(
          ...needsFor(
            typeof effect.what === "object" && effect.what.ref === "chosen" ? effect.what.from : effect.what,
            typeof effect.what === "object" && effect.what.ref === "chosen" && typeof effect.what.count === "number"
              ? effect.what.count
              : 1,
          ).map(
            (need): Need => ({
              ...need,
              whose: need.whose === "either" && need.count > 1 ? "mine" : need.whose,
              tapped: true,
            }),
          ),
        );
      if (effect.do === "search") {
        const whose = (effect.of ?? effect.who ?? "you") === "you" ? "mine" : "either";
        needs.push({ filter: effect.filter, zone: "library", whose, count: 1, buried: true });
      }
      if (effect.do === "mill")
        needs.push({
          filter: {},
          zone: "library",
          whose: effect.who === undefined ? "mine" : "either",
          count: 1,
          met: true,
        });
      if (effect.do !== "action") return;
      if (effect.action === "proliferate") add({ counter: "any" }, "battlefield");
      if (effect.action === "populate") add({ ...CREATURE, kind: "token" }, "battlefield");
      if (["discover", "explore", "manifest", "surveil"].includes(effect.action)) add({}, "library");
    },
  });
  const draws =
    partsOf("ability", ability, "effect").find(
      (effect) => effect.do === "draw" || effect.do === "discard" || effect.do === "move",
    )?.do === "draw";
  return needs.map((need) => (draws && need.zone === "hand" && !need.filter.types ? { ...need, met: true } : need));
}

/** Whether a player would aim it at themselves or at what they control. */
export function isHelpful(body: Body | Ability): boolean {
  const effects = "kind" in body ? partsOf("ability", body, "effect") : partsOf("body", body, "effect");
  const changes = "kind" in body ? partsOf("ability", body, "change") : partsOf("body", body, "change");
  const harms = changes.some(
    (change) =>
      ["control", "lose", "lose all abilities"].includes(change.change) ||
      (change.change === "set types" && !change.types?.includes("creature")) ||
      (change.change === "boost" && somePart("change", change, { amount: (n) => typeof n === "number" && n < 0 })) ||
      (change.change === "rule" && ["can't attack", "can't block", "doesn't untap"].includes(change.rule)),
  );
  if (harms) return false;
  for (const effect of effects) {
    if (["damage", "destroy", "counter", "discard", "lose life", "mill", "sacrifice"].includes(effect.do)) {
      if (!("what" in effect) || effect.what !== "self") return false;
    }
    // Exiling something is harmful, unless that same card comes straight back.
    const comesBack =
      !effects.some((one) => one.do === "search") &&
      effects.some((one) => one.do === "move" && one.to === "battlefield");
    if (
      effect.do === "move" &&
      effect.to === "exile" &&
      typeof effect.what === "object" &&
      (effect.what.ref === "target" || effect.what.ref === "all") &&
      !comesBack
    )
      return false;
    if (effect.do === "add counters" && effect.on !== "self") return !effect.counter.startsWith("-");
    if (["untap", "attach", "copy", "regenerate", "replace", "phase out"].includes(effect.do)) return true;
    if (
      (effect.do === "move" && effect.to === "battlefield") ||
      (effect.do === "action" && effect.action === "proliferate")
    )
      return true;
    if ((effect.do === "draw" || effect.do === "gain life") && typeof effect.who === "object")
      return effect.who.ref === "target";
  }
  return changes.length > 0;
}

/** What a triggered ability will target, where nothing else would supply it. */
export function targetsAsNeeds(ability: Ability): Need[] {
  const whose = isHelpful(ability) ? "mine" : "theirs";
  return ((ability.kind === "triggered" && ability.targets) || [])
    .flatMap(({ objects: filter, players }) =>
      filter && !players ? needsOf({ kind: "static", affects: { ref: "all", filter }, changes: [] }) : [],
    )
    .map((need) => (need.whose === "either" ? { ...need, whose } : need));
}
