/** Triggered abilities, chapter abilities among them. */

import type { Body, EventPattern, Trigger, TriggeredAbility, Zone } from "../../../cards/index.ts";
import { flag, many, notBefore, oneOf, optional, type Parser, phrase, table, use } from "../../parser/combinators.ts";
import { all } from "../../terms/filters.ts";
import { contains, field, rewrite } from "../../terms/search.ts";
import { flavorWord } from "../../words/labels.ts";
import { inZones, zonesNamed } from "./own-zones.ts";

/** The event itself takes the object to where the rest of the ability looks for it (113.6m). */
function movesSelf(trigger: Trigger): boolean {
  const isOwn = ({ event, object }: EventPattern): boolean =>
    event === "move" && (object?.is === "self" || object?.is === "attached");
  return "on" in trigger && trigger.on.every(isOwn);
}

/** The object is moved only if it is where the words say. */
function onlyFrom(zone: Zone, body: Body): Body {
  return rewrite(body, (part) =>
    field(part, "do") === "move" && field(part, "what") === "self"
      ? { ...(part as object), what: all({ is: "self", zone }) }
      : undefined,
  );
}

const intervening = optional(phrase`if ${use("condition")} ,`((condition) => condition));

const plain: Parser<readonly TriggeredAbility[]> =
  phrase`${use("trigger")} , ${intervening} ${notBefore("if")} ${use("body")} ${flag("this ability triggers only once each turn.")}`(
    ({ trigger, until }, condition, _, whole, once, c) => {
      if (until) return undefined;
      const zones = zonesNamed(c);
      const [arrival] = movesSelf(trigger) ? zones : [];
      // An ability that puts its object there itself finds it somewhere else first.
      if (arrival && contains(whole, (part) => field(part, "what") === "self" && field(part, "to") === arrival))
        return undefined;
      const body = arrival ? onlyFrom(arrival, whole) : whole;
      const ability: TriggeredAbility = {
        kind: "triggered",
        trigger,
        if: condition,
        ...body,
        oncePerTurn: once || undefined,
      };
      return arrival ? [ability] : inZones(ability, zones);
    },
  );

const chapter = table({ i: 1, ii: 2, iii: 3, iv: 4, v: 5, vi: 6 });

export const triggered: Parser<readonly TriggeredAbility[]> = oneOf<readonly TriggeredAbility[]>(
  plain,
  phrase`${many(chapter, ",")} — ${optional(flavorWord)} ${use("body")}`((chapters, _, body, c) =>
    c.scope.subtypes.includes("Saga") ? [{ kind: "triggered", trigger: { chapters }, ...body }] : undefined,
  ),
);
