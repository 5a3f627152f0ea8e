/** Answers "why didn't this die?" about one card at one step. */

import { has, isA } from "../../core/characteristics.ts";
import { nameOf } from "../../core/wording/names.ts";
import type { Explanation } from "../report.ts";
import type { Entry } from "../session.ts";
import { placeOf } from "./english.ts";
import type { Inquiry } from "./inquiry.ts";
import { remarksOn, SAGA_STAYS } from "./layers.ts";

const MOST_ESCAPES_TOLD = 3;

/** What stands between the permanent and the graveyard as things are now. */
function standing({ view, info, name }: Inquiry): Explanation {
  const { object, characteristics } = info;
  const { toughness = 0 } = characteristics;
  const { loyalty = 0, defense = 0 } = object.counters;
  const notYet = {
    text: `${name} is about to go to the graveyard, but that isn't checked until a player would get priority.`,
    rule: "704.3",
  };
  if (object.phasedOut !== undefined)
    return { text: `${name} is phased out, so it is treated as though it doesn't exist.`, rule: "702.26b" };
  const isCreature = isA(characteristics, "creature");
  if ((isCreature && toughness <= 0) || (isA(characteristics, "planeswalker") && loyalty === 0)) return notYet;
  if (!isCreature && loyalty > 0) return { text: `${name} still has ${loyalty} loyalty.`, rule: "704.5i" };
  if (!isCreature && defense > 0) return { text: `${name} still has ${defense} defense.`, rule: "704.5v" };
  if (remarksOn(view, info).includes(SAGA_STAYS)) return SAGA_STAYS;
  if (has(characteristics, "indestructible"))
    return { text: `${name} has indestructible, so neither lethal damage nor “destroy” kills it.`, rule: "702.12b" };
  if (!isCreature) return { text: `${name} isn't a creature, so it can't have lethal damage.`, rule: "704.5g" };
  if (object.damage >= toughness || object.deathtouched) return notYet;
  const damage = object.damage === 0 ? "no damage" : `only ${object.damage} damage`;
  return { text: `${name} has ${damage} marked on it, and its toughness is ${toughness}.`, rule: "704.5g" };
}

/** What was prevented, replaced or came to nothing this turn, in the story's own words. */
function escapes({ name, turn }: Inquiry): Explanation[] {
  const threatens = ({ kind, text, before = "", about }: Entry): boolean =>
    kind === "replacement"
      ? before.endsWith(` damage to ${name}`) || (before.startsWith(name) && / destroyed| graveyard/.test(before))
      : kind === "near miss" && !about && text.includes(name) && /legal target|sacrificed|destroyed/.test(text);
  return turn
    .filter(threatens)
    .slice(-MOST_ESCAPES_TOLD)
    .map(({ text, before, after, rule }) => ({
      text: before ? `${text} Without it: ${before}. With it: ${after}.` : text,
      rule,
    }));
}

export function whyNoDeath(inquiry: Inquiry): Explanation[] {
  const { view, info, name } = inquiry;
  const left = view.state.history.findLast(
    ({ kind, was }) => kind === "move" && was?.object.key === info.object.key && was.object.zone === "battlefield",
  );
  const died = left?.kind === "move" && left.to === "graveyard";
  if (info.object.zone === "battlefield") {
    const back = `${name} ${died ? "did die" : "left the battlefield"} this turn. It came back as a new permanent, with no memory of what happened to it.`;
    return [...(left ? [{ text: back, rule: "400.7" }] : []), standing(inquiry), ...escapes(inquiry)];
  }
  if (died) return [{ text: `${name} did die this turn.`, rule: "700.4" }];
  const place = placeOf(info.object.zone, nameOf(view, info.object.owner));
  const text = left
    ? `${name} left the battlefield without going to a graveyard, so it didn't die.`
    : `${name} is ${place}, and hasn't been on the battlefield this turn. Only a permanent can die.`;
  return [{ text, rule: "700.4" }, ...(left ? escapes(inquiry) : [])];
}
