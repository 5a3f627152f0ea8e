/** The story of a spell or ability being put on the stack. */

import type { ActivatedAbility } from "../../cards/index.ts";
import { currentOrLastKnown, type GameView } from "../information.ts";
import { targetsOf } from "../query/filters.ts";
import type { ObjectId, PlayerId } from "../state.ts";
import { listed, nameOf, namesIn } from "./names.ts";

/** ", targeting Bob", or nothing. */
export function targetsText(view: GameView, id: ObjectId): string {
  const targets = targetsOf(currentOrLastKnown(view, id));
  return targets.length > 0 ? `, targeting ${namesIn(view, targets)}` : "";
}

function choicesText(view: GameView, id: ObjectId, joiner = "with"): string {
  const x = currentOrLastKnown(view, id).object.announced?.x;
  return `${x === undefined ? "" : ` ${joiner} X = ${x}`}${targetsText(view, id)}`;
}

export function castsSpell(view: GameView, player: PlayerId, spell: ObjectId): string {
  const { from, paid = {} } = currentOrLastKnown(view, spell).object.announced ?? {};
  const zone = from === "exile" ? from : from === "command" ? "the command zone" : `the ${from}`;
  const named = Object.keys(paid).flatMap((name) =>
    name === "free" ? [] : name.replace(/^(alternative|additional)( cost)?$/, "its $1 cost"),
  );
  const costs = [
    "free" in paid ? " without paying its mana cost" : "",
    named.length > 0 ? ` with ${listed(named)}` : "",
  ];
  return `${nameOf(view, player)} casts ${nameOf(view, spell)}${from === "hand" ? "" : ` from ${zone}`}${costs.join("")}${choicesText(view, spell, named.length > 0 ? "and" : "with")}.`;
}

export function activatesAbility(
  view: GameView,
  player: PlayerId,
  source: ObjectId,
  ability: ActivatedAbility,
  id: ObjectId,
): string {
  return `${nameOf(view, player)} activates ${nameOf(view, source)}'s ${ability.name ? `${ability.name} ` : ""}ability${choicesText(view, id)}.`;
}
