/** What players control, have and are. */

import type { Amount, Comparison, Condition, Filter, Ref } from "../../../cards/index.ts";
import { RING_ABILITIES, ringMark } from "../../../cards/keywords/ring.ts";
import { notBefore } from "../../parser/boundaries.ts";
import { flag, list, map, oneOf, type Parser, phrase, series, table, use, words } from "../../parser/combinators.ts";
import { compare, either, matches, negated, numbering, within } from "../../terms/conditions.ts";
import { all, isListable, merge, not } from "../../terms/filters.ts";
import { contains } from "../../terms/search.ts";
import { withCues } from "../nodes.ts";
import { quality, stat } from "../nouns/comparisons.ts";
import { described } from "../nouns/determiners.ts";
import { counterKind, number } from "../nouns/numbers.ts";
import { someone, YOUR_TEAM } from "../nouns/players.ts";
import { objects, players } from "../nouns/things.ts";
import { voteResult } from "../nouns/votes.ts";
import { whose } from "../nouns/zones.ts";
import { bound, boundOrOne, quantity } from "./quantities.ts";
import { deed } from "./this-turn.ts";

/** A condition that still lacks its player. */
type Claim = (who: Ref) => Condition;
type Measure = (who: Ref) => Amount;

const onePlayer = map(players, ({ ref, plural }) => (plural ? undefined : ref));
const life: Measure = (of) => ({ amount: "stat", stat: "life", of });

function controlled(filter: Filter, controller: Ref): Ref {
  return all(merge(filter, { controller }));
}

const holding: Parser<Claim> = oneOf<Claim>(
  map(quantity, ({ bound, filter }) =>
    isListable(filter) ? (who: Ref): Condition => numbering(controlled(filter, who), bound) : undefined,
  ),
  phrase`${quantity} with different ${quality}`(
    ({ bound, filter }, quality) =>
      (who: Ref): Condition =>
        within({ amount: "distinct", quality, among: controlled(filter, who) }, bound),
  ),
  phrase`${quantity} that share a creature type ${notBefore("with")}`(
    ({ bound, filter }) =>
      (who: Ref): Condition =>
        within({ amount: "most alike", quality: "creature type", among: controlled(filter, who) }, bound),
  ),
  phrase`${quantity} with the same name [as one another]`(({ bound, filter }) => (who: Ref): Condition => {
    const namesakes = controlled(merge(filter, { shares: { quality: "name", with: "each" } }), who);
    return { test: "some", of: controlled(filter, who), condition: numbering(namesakes, bound) };
  }),
  map(objects, ({ ref, plural }) =>
    plural ? undefined : (controller: Ref): Condition => matches(ref, { zone: "battlefield", controller }),
  ),
  phrase`each ${use("description")} with the greatest ${stat}`(({ filter }, stat) => (controller: Ref): Condition => {
    const greatest = merge(filter, {
      compare: [{ stat, op: "=", to: { amount: "stat", stat, of: all(filter), take: "greatest" } }],
    });
    return negated({ test: "exists", of: all(merge(greatest, not({ controller }))) });
  }),
  phrase`your commander`(
    () =>
      (who: Ref): Condition => ({ test: "exists", of: controlled({ status: ["commander"], owner: "you" }, who) }),
  ),
  phrase`(the|a) ${described} with the greatest ${stat} or tied for [the] greatest ${stat}`(
    ({ filter }, stat, again) => {
      const to: Amount = { amount: "stat", stat, of: all(filter), take: "greatest" };
      const best = merge(filter, { compare: [{ stat, op: "=", to }] });
      return stat === again ? (who: Ref): Condition => ({ test: "exists", of: controlled(best, who) }) : undefined;
    },
  ),
);

function anyClaim(claims: readonly Claim[]): Claim {
  return (who) => either(claims.map((claim) => claim(who)));
}

function everyClaim(claims: readonly Claim[]): Claim {
  return (who) => ({ test: "and", of: claims.map((claim) => claim(who)) });
}

const holdings = oneOf<Claim>(
  map(withCues(list(holding, "or")), ({ value: found, cues }) =>
    // In "other than A or B", the "or" belongs to "other than", and doesn't separate two claims.
    found.length > 1 && cues.includes("other than") ? undefined : anyClaim(found),
  ),
  map(series(holding, "and"), everyClaim),
);

function cardsIn(zone: "hand" | "graveyard" | "library", filter: Filter = { kind: "card" }): Measure {
  return (owner) => ({ amount: "count", of: all(merge(filter, { zone, owner })) });
}

/** What a player has some amount of. */
const possession = oneOf<Measure>(
  table<Measure>({ life, "card(s) in [your|their] hand": cardsIn("hand") }),
  phrase`${described} in (your|their) ${table({ graveyard: "graveyard", library: "library" })}`(({ filter }, zone) =>
    filter.kind === "card" && !filter.zone ? cardsIn(zone, filter) : undefined,
  ),
  phrase`${counterKind} counter(s)`(
    (counter) =>
      (on: Ref): Amount => ({ amount: "counters", counter, on }),
  ),
  table<Measure>({ "opponent(s)": (of) => ({ amount: "count", of: { ref: "opponents", of } }) }),
);

const more = table<Comparison>({ more: ">", "less|fewer": "<" });

/** After "than": one player, any of several, or all of them. */
const rival = oneOf<(test: Claim, who: Ref) => Condition>(
  phrase`${onePlayer} [do|does]`(
    (ref) =>
      (test: Claim): Condition =>
        test(ref),
  ),
  table({
    "an opponent": (test: Claim): Condition => ({ test: "some", of: "each opponent", condition: test("each") }),
    "each other player": (test: Claim, of: Ref): Condition =>
      negated({
        test: "some",
        of: of === "you" ? "each other player" : { ref: "opponents", of },
        condition: negated(test("each")),
      }),
    "each opponent": (test: Claim): Condition =>
      negated({ test: "some", of: "each opponent", condition: negated(test("each")) }),
  }),
);

function outdoing(measure: Measure, op: Comparison, than: (test: Claim, who: Ref) => Condition): Claim {
  return (who) => than((other) => compare(measure(who), op, measure(other)), who);
}

const having = oneOf<Claim>(
  phrase`${boundOrOne} ${possession}`(
    (bound, measure) =>
      (who: Ref): Condition =>
        within(measure(who), bound),
  ),
  phrase`${more} ${possession} than ${rival}`((op, measure, than) => outdoing(measure, op, than)),
  phrase`at least ${number} life more than your starting life total`(
    (extra) =>
      (of: Ref): Condition =>
        compare(life(of), ">=", { amount: "sum", of: [{ amount: "stat", stat: "starting life", of }, extra] }),
  ),
  table<Claim>({
    "the city's blessing": (who) => ({ test: "player mark", who, mark: "city's blessing" }),
    "an enduring story": (who) => ({ test: "player mark", who, mark: "enduring story" }),
    "the initiative": (what) => ({ test: "among", what, among: "initiative holder" }),
    "max speed": (of) => compare({ amount: "stat", stat: "speed", of }, "=", 4),
    "the most life or (are|is) tied for most life": (who) =>
      compare(life(who), "=", { amount: "stat", stat: "life", of: "each player", take: "greatest" }),
  }),
);

function denied(claim: Claim): Claim {
  return (who) => negated(claim(who));
}

const isMonarch: Claim = (what) => ({ test: "among", what, among: "monarch" });

const claim: Parser<Claim> = oneOf<Claim>(
  phrase`control(s) ${holdings}`((found) => found),
  phrase`(don't|doesn't) control ${holdings}`(denied),
  phrase`control(s) ${more} ${described} than ${rival}`((op, { filter }, than) =>
    outdoing((who) => ({ amount: "count", of: controlled(filter, who) }), op, than),
  ),
  phrase`(has|have) ${having}`((found) => found),
  phrase`(don't|doesn't) have ${having}`(denied),
  table<Claim>({
    "(is|are) the monarch": isMonarch,
    "is poisoned": (on) => compare({ amount: "counters", counter: "poison", on }, ">=", 1),
    "is your opponent": (what) => ({ test: "among", what, among: "each opponent" }),
  }),
  deed,
);

const claims = oneOf<Claim>(map(list(claim, "or"), anyClaim), map(series(claim, "and"), everyClaim));

/**
 * The condition that the claim holds for at least one of the players. Undefined if the claim already uses "each" for
 * something else.
 */
function ofSome(of: Ref, found: Claim): Condition | undefined {
  const condition = found("each");
  return contains("condition", condition, { condition: ({ test }) => test === "some" })
    ? undefined
    : { test: "some", of, condition };
}

function ofNone(of: Ref, found: Claim): Condition | undefined {
  const condition = ofSome(of, found);
  return condition && negated(condition);
}

const everyone = table<Ref>({ opponent: "each opponent", player: "each player" });

export const playerCondition: Parser<Condition> = oneOf<Condition>(
  phrase`${onePlayer} ${claims}`((who, found) => found(who)),
  voteResult,
  phrase`you've ${deed}`((found) => found("you")),
  phrase`you or a player you're attacking has the initiative`(() => ({
    test: "among",
    what: "initiative holder",
    among: { ref: "both", of: ["you", { ref: "attacked", of: all({ controller: "you", status: ["attacking"] }) }] },
  })),
  phrase`${someone} ${claims}`(ofSome),
  phrase`any ${everyone} ${claims}`(ofSome),
  phrase`no ${everyone} ${claims}`(ofNone),
  phrase`each ${everyone} ${claims}`((of, found) => ofNone(of, denied(found))),
  phrase`you own ${quantity}`(({ bound, filter }) =>
    isListable(filter) ? numbering(all(merge(filter, { owner: "you" })), bound) : undefined,
  ),
  phrase`it ${table({ "is|'s": true, "isn't|'s not": false })} ${whose} turn`((is, what) => {
    const theirs: Condition = { test: "among", what, among: "active player" };
    return is ? theirs : negated(theirs);
  }),
  phrase`your team controls ${holdings}`((found) => found(YOUR_TEAM)),
  phrase`your team ${deed}`((found) => found(YOUR_TEAM)),
  phrase`your opponents control ${holdings}`((found) => found("each opponent")),
  phrase`you're ${flag("not")} the monarch`((not) => (not ? denied(isMonarch) : isMonarch)("you")),
  phrase`the ring has tempted you ${number} or more times this game`((times) =>
    times <= RING_ABILITIES.length ? { test: "player mark", who: "you", mark: ringMark(times) } : undefined,
  ),
  phrase`your library has ${bound} cards in it`((bound) => within(cardsIn("library")("you"), bound)),
  phrase`(a|any) ${words("graveyard|library")} has ${bound} cards in it`((zone, bound) =>
    ofSome("each player", (who) => within(cardsIn(zone as "graveyard" | "library")(who), bound)),
  ),
  phrase`${use("description")} have total ${stat} ${bound}`(({ filter }, stat, bound) =>
    isListable(filter) ? within({ amount: "stat", stat, of: all(filter) }, bound) : undefined,
  ),
  table({
    "you've completed a dungeon": { test: "player mark", who: "you", mark: "completed a dungeon" },
    "you have a full party": compare("party", "=", 4),
    "there is no monarch": negated({ test: "exists", of: "monarch" }),
  }),
);
