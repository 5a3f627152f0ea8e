/** Triggered abilities, chapter abilities among them. */

import type { Body, Condition, Effect, EventPattern, Trigger, TriggeredAbility, Zone } from "../../../cards/index.ts";
import { isAfter, notBefore } from "../../parser/boundaries.ts";
import { many, map, oneOf, optional, type Parser, phrase, table, use } from "../../parser/combinators.ts";
import { flavorWord } from "../../parser/names.ts";
import type { Doing } from "../../terms/effects.ts";
import { all } from "../../terms/filters.ts";
import { contains, rewritten } from "../../terms/search.ts";
import type { Introduction } from "../../tree/wrappers.ts";
import { introducing, withCues } from "../nodes.ts";
import { inZones, ownZones } from "./own-zones.ts";

/** The event itself takes the object to where the rest of the ability looks for it (113.6m). */
function movesSelf(trigger: Trigger): boolean {
  const isOwn = ({ event, object }: EventPattern): boolean =>
    event === "move" && (object?.is === "self" || object?.is === "attached");
  return "on" in trigger && trigger.on.every(isOwn);
}

function isOwnMove(effect: Effect): effect is Doing<"move"> {
  return effect.do === "move" && effect.what === "self";
}

/** The object is moved only if it is where the words say. */
function onlyFrom(zone: Zone, body: Body): Body {
  return rewritten("body", body, {
    effect: (effect, inside) => (isOwnMove(effect) ? { ...effect, what: all({ is: "self", zone }) } : inside(effect)),
  });
}

/** Where the rest has no other meaning, "it" is the object that the condition ends with, and "that many" what it counts. */
const lending = introducing(
  phrase`if ${use("condition")} ${isAfter("on ~")} ,`((value, namesSelf): Introduction<Condition> | undefined => {
    if (namesSelf) return { value, mentions: [{ ref: "self", sort: "object" }] };
    return value.test === "compare" && value.op === ">=" ? { value, thatMuch: value.left } : undefined;
  }),
);

const intervening = optional(
  oneOf(
    phrase`if ${use("condition")} ,`((condition) => condition),
    lending,
  ),
);

const worded =
  phrase`${use("trigger")} , ${intervening} ${notBefore("if")} ${use("body")} ${optional(table({ "this ability triggers only once each turn.": "each turn", "this ability triggers only once.": "ever" }))}`(
    ({ trigger, until }, condition, _, body, once) => (until ? undefined : { trigger, condition, body, once }),
  );

const plain: Parser<readonly TriggeredAbility[]> = map(
  withCues(worded),
  ({ value: { trigger, condition, body, once }, cues }) => {
    const zones = ownZones(cues);
    const [arrival] = movesSelf(trigger) ? zones : [];
    // An ability that puts its object there itself finds it somewhere else first.
    if (arrival && contains("body", body, { effect: (effect) => isOwnMove(effect) && effect.to === arrival }))
      return undefined;
    const ability: TriggeredAbility = {
      kind: "triggered",
      trigger,
      if: condition,
      ...(arrival ? onlyFrom(arrival, body) : body),
      oncePerTurn: once === "each turn" || undefined,
      onlyOnce: once === "ever" || undefined,
    };
    return arrival ? [ability] : inZones(ability, zones);
  },
);

const chapter = table({ i: 1, ii: 2, iii: 3, iv: 4, v: 5, vi: 6 });

export const triggered: Parser<readonly TriggeredAbility[]> = oneOf<readonly TriggeredAbility[]>(
  plain,
  // 702.159a.
  phrase`visit — ${use("body")}`((body, c) =>
    c.subtypes.includes("Attraction")
      ? [{ kind: "triggered", trigger: { on: [{ event: "action", name: "visit", object: { is: "self" } }] }, ...body }]
      : undefined,
  ),
  phrase`${many(chapter, ",")} — ${optional(flavorWord)} ${use("body")}`((chapters, _, body, c) =>
    c.subtypes.includes("Saga") ? [{ kind: "triggered", trigger: { chapters }, ...body }] : undefined,
  ),
);
