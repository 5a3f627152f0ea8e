/** How an object came to be what it is now, told effect by effect. */

import { article, capital } from "../../cards/describe/english.ts";
import { describeAbility, describeChange } from "../../cards/describe/index.ts";
import { quoteAbilities, quoteAbility } from "../../cards/describe/quotation.ts";
import { type Ability, COLOR_NAMES, familyOf, type StaticAbility } from "../../cards/index.ts";
import { hasSubtype } from "../../core/characteristics.ts";
import type {
  AppliedChange,
  Characteristics,
  Layer,
  LayerStep,
  ObjectId,
  ObjectInformation,
} from "../../core/state.ts";
import type { View } from "../../core/view.ts";
import { listed, nameOf } from "../../core/wording/names.ts";
import type { Explanation, LayerView } from "../report.ts";
import { kindOf, typeLine } from "./english.ts";

export const LAYER_RULES: Readonly<Record<Layer, string>> = {
  1: "613.1a",
  2: "613.1b",
  3: "613.1c",
  4: "613.1d",
  5: "613.1e",
  6: "613.1f",
  "7a": "613.4a",
  "7b": "613.4b",
  "7c": "613.4c",
  "7d": "613.4d",
};

/** A game can pile up hundreds of effects on one object, and only the latest are told. */
const MOST_TOLD = 30;

interface Applied extends LayerStep {
  readonly after: Characteristics;
}

/** The effects on it, in the order applied. */
function appliedTo(characteristics: Characteristics): Applied[] {
  const steps: Applied[] = [];
  for (let after = characteristics; after.step; after = after.step.before) steps.push({ ...after.step, after });
  return steps.reverse();
}

function abilitiesIn({ abilities }: Characteristics): Ability[] {
  return abilities.filter(({ from }) => !from).map(({ ability }) => ability);
}

function sourceName(view: View, source: string | ObjectId): string {
  const name = typeof source === "string" ? source : nameOf(view, source);
  return capital(name.endsWith(" counters") ? `having ${name}` : name);
}

function losesOwnAbilities({ before, after }: Applied): boolean {
  return after.lostPrintedAbilities && !before.lostPrintedAbilities;
}

function typesText(step: Applied): string {
  const { before, after } = step;
  const words = (one: Characteristics): string[] => [...one.supertypes, ...one.subtypes, ...one.types];
  const gained = words(after).filter((word) => !words(before).includes(word));
  const lost = words(before).filter((word) => !words(after).includes(word));
  const landTypes = after.subtypes.filter((subtype) => familyOf(subtype) === "land").join(" ");
  if (losesOwnAbilities(step)) return `makes it ${article(landTypes)}, so it loses its own abilities`;
  if (after.everyCreatureType && !before.everyCreatureType) return "makes it every creature type";
  if (gained.length > 0 && lost.length === 0) return `makes it ${article(gained.join(" "))} as well`;
  return `${gained.length + lost.length > 0 ? "makes" : "leaves"} it ${article(kindOf(after))}`;
}

function abilitiesText({ before, after, origin }: Applied): string {
  const named = (abilities: readonly Ability[]): string =>
    listed(
      abilities.map((ability) => {
        const text = describeAbility(ability, { self: ability.kind === "keyword" ? "it" : "this permanent" });
        return ability.kind === "keyword"
          ? text.charAt(0).toLowerCase() + text.slice(1)
          : `“${text.replace(/\.$/, "")}”`;
      }),
    );
  const only = (one: Characteristics, other: Characteristics): Ability[] =>
    one.abilities.filter((own) => !own.from && !other.abilities.includes(own)).map(({ ability }) => ability);
  const [gained, lost] = [only(after, before), only(before, after)];
  const all = origin.changes.some(({ change }) => change === "lose all abilities");
  const parts = [
    ...(all ? ["takes away all its abilities"] : lost.length > 0 ? [`takes away ${named(lost)}`] : []),
    ...(gained.length > 0 ? [`gives it ${named(gained)}`] : []),
  ];
  return parts.join(" and ") || "doesn't change its abilities";
}

function copyOrTextChange(change: AppliedChange, after: Characteristics): string {
  if (change.change === "become")
    return change.face.name ? `makes it a copy of ${change.face.name}` : "leaves it with no name, text or mana cost";
  if (change.change === "merge")
    return change.onTop
      ? `puts ${change.face.name || "a face-down card"} on top, and it keeps the abilities beneath`
      : `gives it the abilities of ${change.face.name || "a face-down card"}`;
  if (change.change === "text box") return "gives it another permanent's text box";
  if (change.change === "reword") return `changes “${change.from}” to “${change.to}” in its text`;
  if (change.change === "insert word" || change.change === "name") return `names it ${after.name}`;
  return `means that it ${describeChange(change, { self: after.name })}`;
}

/** What the effect does, to follow the name of its source. */
function effectText(view: View, step: Applied): string {
  const { layer, before, after, origin } = step;
  const size = `${after.power}/${after.toughness}`;
  const signed = (stat: "power" | "toughness"): string => {
    const change = (after[stat] ?? 0) - (before[stat] ?? 0);
    return change < 0 ? String(change) : `+${change}`;
  };
  switch (layer) {
    case "1":
    case "3":
      return origin.changes.map((change) => copyOrTextChange(change, after)).join(" and ");
    case "2":
      return `gives ${nameOf(view, after.controller)} control of it`;
    case "4":
      return typesText(step);
    case "5":
      return `makes it ${after.colors.length > 0 ? listed(after.colors.map((color) => COLOR_NAMES[color])) : "colorless"}`;
    case "6":
      return abilitiesText(step);
    case "7a":
      return `makes it ${size}`;
    case "7b":
      return `sets its base power and toughness to ${size}`;
    case "7c":
      return `gives it ${signed("power")}/${signed("toughness")}, which makes it ${size}`;
    case "7d":
      return `switches its power and toughness, which makes it ${size}`;
  }
}

function ruleOf(step: Applied): string {
  return step.layer === "4" && losesOwnAbilities(step) ? "305.7" : LAYER_RULES[step.layer];
}

export function layersOf(view: View, { object, characteristics }: ObjectInformation): LayerView[] {
  const steps = appliedTo(characteristics);
  const printed = steps[0]?.before ?? characteristics;
  const size = printed.power === undefined ? "" : `, ${printed.power}/${printed.toughness}`;
  const start = { layer: "printed", rule: "613.1", source: printed.name, text: `${typeLine(printed)}${size}` };
  const told = steps.slice(-MOST_TOLD).map((step) => ({
    layer: step.layer,
    rule: ruleOf(step),
    source: step.origin.label === object.id ? "Its own ability" : sourceName(view, step.origin.label),
    timestamp: step.origin.timestamp,
    text: effectText(view, step),
    dependsOn: step.origin.waitedFor.map((source) => sourceName(view, source)),
  }));
  return [{ ...start, dependsOn: [] }, ...told];
}

/** The effect that took an ability of its own away, with the abilities that it had until then. */
export function lossOf(view: View, { characteristics }: ObjectInformation): Loss | undefined {
  const step = appliedTo(characteristics).find(losesOwnAbilities);
  if (!step) return undefined;
  const had = step.before.abilities.filter((own) => !own.from && !characteristics.abilities.includes(own));
  const abilities = had.filter(({ granted }) => granted === undefined).map(({ ability }) => ability);
  return { source: sourceName(view, step.origin.label), layer: step.layer, rule: ruleOf(step), abilities };
}

export interface Loss {
  readonly source: string;
  readonly layer: Layer;
  readonly rule: string;
  readonly abilities: readonly Ability[];
}

/** The changes that are made before abilities are added and removed. */
const EARLY_LAYERS: Readonly<Partial<Record<AppliedChange["change"], Layer>>> = {
  control: "2",
  name: "3",
  "add types": "4",
  "set types": "4",
  "remove types": "4",
  "all creature types": "4",
  "set colors": "5",
  "add colors": "5",
};

/** What becomes of the effect of a static ability that the permanent has lost. */
function lostEffect({ source, layer }: Loss, { changes }: StaticAbility): Explanation {
  const begins = changes.map(({ change }) => EARLY_LAYERS[change] ?? "6").sort()[0] ?? "6";
  if (begins < layer) {
    const text = `Its own effect still applies. It begins in an earlier layer than the one in which ${source} removes abilities.`;
    return { text, rule: "613.6" };
  }
  if (begins !== "4") return { text: "Its own effect is gone, along with the ability that made it.", rule: "604.2" };
  const text = `Its own effect is gone, whichever came first. That effect depends on ${source}'s, so it waits, and by then the ability that makes it no longer exists.`;
  return { text, rule: "613.8a" };
}

export const SAGA_STAYS: Explanation = {
  text: "It stays on the battlefield, since only a Saga with chapter abilities is sacrificed.",
  rule: "715.4",
};
const NO_MORE_LORE: Explanation = { text: "Without them, it gets no lore counter each turn.", rule: "715.3c" };

/** What players most often dispute about a permanent that has lost its abilities. */
export function remarksOn(view: View, info: ObjectInformation): Explanation[] {
  const loss = info.object.zone === "battlefield" ? lossOf(view, info) : undefined;
  if (!loss || loss.abilities.length === 0) return [];
  const { characteristics } = info;
  const isChapter = (ability: Ability): boolean => ability.kind === "triggered" && "chapters" in ability.trigger;
  const chapters = loss.abilities.some(isChapter) && !abilitiesIn(characteristics).some(isChapter);
  const lost = chapters ? "its chapter abilities" : loss.abilities.length > 1 ? "these abilities" : "this ability";
  const quotes = chapters ? [] : quoteAbilities(loss.abilities, characteristics.name);
  const kept = characteristics.abilities.some(({ granted }) => granted !== undefined) && loss.layer === "4";
  const effects = loss.abilities.filter((ability) => ability.kind === "static");
  return [
    { text: `Because of ${loss.source.replace(/^Its/, "its")}, it has lost ${lost}.`, rule: loss.rule, quotes },
    ...(chapters && hasSubtype(characteristics, "Saga") ? [SAGA_STAYS, NO_MORE_LORE] : []),
    ...(kept ? [{ text: "It keeps the abilities that other effects gave it.", rule: "305.7" }] : []),
    ...effects.map((ability) => ({
      ...lostEffect(loss, ability),
      ...(loss.abilities.length > 1 && { quotes: [quoteAbility(ability, characteristics.name)] }),
    })),
  ];
}
