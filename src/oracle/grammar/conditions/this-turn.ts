/** What has happened this turn. */

import type { Amount, Condition, EventPattern, Filter, Ref } from "../../../cards/index.ts";
import { flag, list, map, oneOf, optional, type Parser, phrase, table, words } from "../../parser/combinators.ts";
import { type Bound, compare, DIES, either, happened, negated, SOME, within } from "../../terms/conditions.ts";
import { merge, not, PERMANENT_TYPED } from "../../terms/filters.ts";
import { usesAmount } from "../../terms/search.ts";
import { premise } from "../nodes.ts";
import { ordinal } from "../nouns/numbers.ts";
import { zone } from "../nouns/zones.ts";
import { asSpell, castFrom } from "./casting.ts";
import { bound, boundOrOne, quantity } from "./quantities.ts";

type Deed = (player: Ref, lastTurn: boolean) => Condition;

function counted(pattern: (player: Ref) => EventPattern, bound: Bound = SOME, total = false): Deed {
  return (player, lastTurn) =>
    within({ amount: "history", of: pattern(player), ...(total && { total }), ...(lastTurn && { lastTurn }) }, bound);
}

const lifeChange = table({ "gained|gain": "gain life", "lost|lose": "lose life" });
const loss = table({ "discarded|discard": "discard", "sacrificed|sacrifice": "sacrifice", "played|play": "play" });
const placeless = map(quantity, (found) => (found.filter.zone ? undefined : found));

const done: Parser<Deed> = oneOf<Deed>(
  phrase`cast ${quantity} ${optional(castFrom)}`(({ bound, filter }, from) => {
    const spell = asSpell(filter);
    return spell && counted((player) => ({ event: "cast", player, object: merge(spell, from) }), bound);
  }),
  phrase`${list(lifeChange, "or")} ${optional(bound)} life`(
    (events, bound) =>
      (who: Ref, lastTurn: boolean): Condition =>
        either(events.map((event) => counted((player) => ({ event, player }), bound, true)(who, lastTurn))),
  ),
  phrase`gained and lost life`(
    () =>
      (who: Ref, lastTurn: boolean): Condition => ({
        test: "and",
        of: (["gain life", "lose life"] as const).map((event) =>
          counted((player) => ({ event, player }))(who, lastTurn),
        ),
      }),
  ),
  phrase`(drawn|drew) ${boundOrOne} card(s)`((bound) => counted((player) => ({ event: "draw", player }), bound)),
  phrase`${loss} ${placeless}`((how, { bound, filter }) =>
    counted((player) => ({ event: "move", how, player, object: filter }), bound),
  ),
  phrase`created ${placeless}`(({ bound, filter }) =>
    counted((player) => ({ event: "create", player, object: filter }), bound),
  ),
  phrase`(attacked|attack) ${optional(phrase`with ${placeless}`((found) => found))}`(
    (found) =>
      (controller: Ref, lastTurn: boolean): Condition => {
        const of: EventPattern = { event: "attack", object: merge(found?.filter, { controller }) };
        // A creature that attacks in two combats is one creature.
        const isSeveral = found !== undefined && found.bound !== SOME && found.bound.to !== 0;
        return within(
          { amount: "history", of, ...(lastTurn && { lastTurn }), ...(isSeveral && { distinct: true }) },
          found?.bound ?? SOME,
        );
      },
  ),
  phrase`(was|were|been) dealt ${optional(bound)} ${flag("combat")} damage`((bound, combat) =>
    counted((player) => ({ event: "damage", player, ...(combat && { combat }) }), bound, true),
  ),
  phrase`had ${placeless} enter [the battlefield] under (your|their) control`(({ bound, filter }) =>
    counted((controller) => ({ event: "move", to: "battlefield", object: merge(filter, { controller }) }), bound),
  ),
  phrase`cycled ${boundOrOne} card(s)`((bound) =>
    counted((player) => ({ event: "activate", name: "cycling", player }), bound),
  ),
  phrase`faced a dilemma`(() => counted((player) => ({ event: "action", name: "face a dilemma", player }))),
  phrase`committed a crime`(() => counted((player) => ({ event: "action", name: "commit a crime", player }))),
  phrase`searched (your|their) library`(() =>
    counted((player) => ({ event: "action", name: "search own library", player })),
  ),
  phrase`${table({ surveilled: "surveil", scried: "scry" })}`((name) =>
    counted((player) => ({ event: "action", name, player })),
  ),
  // 700.11.
  phrase`descended`(() =>
    counted((owner) => ({ event: "move", to: "graveyard", object: { kind: "card", ...PERMANENT_TYPED, owner } })),
  ),
);

const turn = table({ "this turn": false, "last turn": true });

/** "has cast two or more spells this turn", still without its player. */
export const deed: Parser<(who: Ref) => Condition> =
  phrase`${words("[has|have|haven't|hasn't|didn't]")} ${done} ${turn}`(
    (helper, found, lastTurn) =>
      (who: Ref): Condition =>
        helper.endsWith("n't") ? negated(found(who, lastTurn)) : found(who, lastTurn),
  );

const controller = table<Filter>({
  "under your control": { controller: "you" },
  "under an opponent's control": { controller: "each opponent" },
});

const fate = oneOf<EventPattern>(
  table<EventPattern>({
    "died|(was|were) put into (a graveyard|graveyards) from the battlefield": DIES,
    "left the battlefield": { event: "move", from: "battlefield" },
    "entered [the battlefield]": { event: "move", to: "battlefield" },
    attacked: { event: "attack" },
    "(was|were) put into exile": { event: "move", to: "exile" },
    "(was|were) put into your graveyard from the battlefield": { ...DIES, object: { owner: "you" } },
  }),
  phrase`(was|were) put into ${zone} from anywhere`(({ zone: to, owner }) =>
    to === "graveyard" ? { event: "move", to, object: { owner } } : undefined,
  ),
  phrase`were put into your graveyard from anywhere other than the battlefield`(() => ({
    event: "move",
    to: "graveyard",
    notFrom: "battlefield",
    object: { owner: "you" },
  })),
  phrase`left your graveyard`(() => ({ event: "move", from: "graveyard", object: { owner: "you" } })),
);

function lastTurns(bound: Bound): Condition {
  const spells: Amount = { amount: "history", of: { event: "cast" }, lastTurn: true };
  return within(spells, bound);
}

/** A later "if it's the second time" leaves out the words that the first one had. */
const resolvedBefore = map(premise, (found) => (usesAmount("condition", found, "times resolved") ? "" : undefined));

export const eventCondition: Parser<Condition> = oneOf<Condition>(
  phrase`${placeless} ${flag("you controlled")} ${fate} ${optional(controller)} this turn`(
    ({ bound, filter }, yours, pattern, under) =>
      happened(
        { ...pattern, object: merge(filter, pattern.object, under, yours ? { controller: "you" } : undefined) },
        bound,
      ),
  ),
  phrase`${bound} spells were cast last turn`(lastTurns),
  // The ability word void.
  phrase`a nonland permanent left the battlefield this turn or a spell was warped this turn`(() =>
    either([
      happened({ event: "move", from: "battlefield", object: not({ types: ["land"] }) }),
      happened({ event: "cast", object: { paid: "warp" } }),
    ]),
  ),
  phrase`(this is|it's) the ${list(ordinal, "or")} time ${oneOf(words("this ability has resolved this turn"), resolvedBefore)}`(
    (nths) => either(nths.map((nth) => compare("times resolved", "=", nth))),
  ),
  phrase`it's the first combat phase of the turn`(() =>
    happened({ event: "step", step: "beginning of combat" }, { op: "<=", to: 1 }),
  ),
);
