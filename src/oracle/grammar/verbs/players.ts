/** Instructions about players: life, turns, winning, and keyword actions. */

import { type Amount, type Effect, type Filter, type KeywordAction, STEPS, type Step } from "../../../cards/index.ts";
import { opening } from "../../parser/boundaries.ts";
import { flag, map, oneOf, optional, type Parser, phrase, table, use, words } from "../../parser/combinators.ts";
import { isEachOfPlayers, isRef, saved } from "../../terms/references.ts";
import { refersTo } from "../../terms/search.ts";
import type { Deed } from "../../tree/deeds.ts";
import { type Effects, type Setting, type Thing, unreachable, who } from "../../tree/meanings.ts";
import type { Role } from "../../tree/references.ts";
import type { Introduction } from "../../tree/wrappers.ts";
import { carriedOut, sameAmount } from "../nodes.ts";
import { count, counted, rounding } from "../nouns/amounts.ts";
import { number, numberOrX } from "../nouns/numbers.ts";
import { actorRef, possessive } from "../nouns/players.ts";
import { objects, permanentsNamed, picked, players } from "../nouns/things.ts";
import { subtypePlural } from "../nouns/type-words.ts";
import { whose } from "../nouns/zones.ts";
import { actingOn, affecting, type Instruction, measuring, type Verb } from "./deeds.ts";
import { meld } from "./meld.ts";

export const life: Parser<Amount> = oneOf<Amount>(
  map(counted(words("life")), ({ amount }) => amount),
  phrase`half ${whose} life ${rounding}`((of, round) => ({
    amount: "half",
    of: { amount: "stat", stat: "life", of },
    round,
  })),
);

const numbered = table<KeywordAction>({
  "scry|scries": "scry",
  "surveil(s)": "surveil",
  "fateseal(s)": "fateseal",
  bolster: "bolster",
  discover: "discover",
  "incubate(s)": "incubate",
});

const plain = table<KeywordAction>({
  "investigate(s)": "investigate",
  proliferate: "proliferate",
  populate: "populate",
  learn: "learn",
  "time travel": "time travel",
  "venture(s) into the dungeon": "venture into the dungeon",
  "manifest(s) dread": "manifest dread",
});

export const repetitions: Parser<Amount> = oneOf<Amount>(
  table({ twice: 2 }),
  phrase`${count} times`((amount) => amount),
);

/** An action that makes a creature which later words can't be given a reference to. */
function leadingTo(value: Effects, kind: "card" | "token"): Introduction<Effects> {
  return { value, mentions: [unreachable({ kind, types: ["creature"] })], roles: { created: unreachable() } };
}

/** An action after which there is a creature to speak of. */
function making(c: Setting, effect: Effect, filter: Filter, role: Role = "created"): Deed {
  const made: Thing = {
    ref: saved(c.name),
    sort: "object",
    plural: !!c.actor?.plural,
    filter: { ...filter, types: ["creature"] },
  };
  return { value: [{ ...effect, as: c.name }], mentions: [made], roles: { created: made, [role]: made } };
}

const keywordAction: Verb = oneOf<Deed>(
  phrase`${numbered} ${oneOf<Amount>(numberOrX, sameAmount("that many|again for the same value"))}`(
    (action, amount, c) => {
      const effects: Effects = [{ do: "action", ...who(c), action, amount }];
      return action === "scry" || action === "surveil" || action === "fateseal"
        ? effects
        : leadingTo(effects, action === "discover" ? "card" : "token");
    },
  ),
  phrase`${plain} [again]`((action, c) => {
    const effect: Effect = { do: "action", ...who(c), action };
    return action === "populate" || action === "manifest dread"
      ? making(c, effect, action === "populate" ? { kind: "token" } : {})
      : [effect];
  }),
  phrase`amass(es) ${subtypePlural} ${numberOrX}`((subtype, amount, c) =>
    making(c, { do: "action", ...who(c), action: "amass", subtype, amount }, { subtypes: ["Army"] }, "amassed"),
  ),
  phrase`empower(s) jace ${numberOrX}`((amount, c) =>
    leadingTo([{ do: "action", ...who(c), action: "empower Jace", amount }], "token"),
  ),
  phrase`assimilate(s) ${picked}`((thing, c) =>
    actingOn(thing, "assimilated", (what) => ({ do: "action", ...who(c), action: "assimilate", what }), {
      to: "battlefield",
    }),
  ),
  phrase`${table({ adapt: "adapt", monstrosity: "monstrosity" })} ${numberOrX}`((action, amount) => [
    { do: "action", action, what: "self", amount },
  ]),
  phrase`${table({ "manifest(s)": "manifest", "cloak(s)": "cloak" })} ${picked}`((action, thing, c) =>
    actingOn(
      { ...thing, filter: { types: ["creature"] } },
      "manifested",
      (what) => ({ do: "action", ...who(c), action, what }),
      { to: "battlefield" },
    ),
  ),
  phrase`${table({ goad: "goad", detain: "detain", suspect: "suspect", exert: "exert" })} ${permanentsNamed}`(
    (action, thing, c) => affecting(thing, (what) => ({ do: "action", ...who(c), action, what })),
  ),
);

const skipped = table({
  "untap step": "untap",
  upkeep: "upkeep",
  "draw step": "draw",
  "combat phase": "beginning of combat",
});

export const playerInstructions: Verb = oneOf<Deed>(
  phrase`gain(s) ${life}`((amount, c) => [{ do: "gain life", ...who(c), amount }]),
  phrase`gain life and draw cards equal to ${use("amount")}`((amount, c) => {
    const noted: Amount = { amount: "saved", name: c.name };
    return c.actor
      ? undefined
      : [
          { do: "note", amount, as: c.name },
          { do: "gain life", amount: noted },
          { do: "draw", count: noted },
        ];
  }),
  phrase`draw cards equal to ${possessive} power , then you gain life equal to its toughness`(({ ref: of }, c) =>
    c.actor
      ? undefined
      : [
          { do: "draw", count: { amount: "stat", stat: "power", of } },
          { do: "gain life", amount: { amount: "stat", stat: "toughness", of } },
        ],
  ),
  phrase`lose(s) ${life}`((amount, c) => measuring("lost", [{ do: "lose life", ...who(c), amount }])),
  map(
    table({
      "win(s) the game": "win",
      "lose(s) the game": "lose",
      "take(s) an extra turn after this one": "extra turn",
      "skip(s) (your|their) next turn": "skip turn",
      "become(s) the monarch": "become monarch",
      "take(s) the initiative": "take initiative",
    }),
    (verb, c) => [{ do: verb, ...who(c) }],
  ),
  phrase`take(s) ${number} extra turns after this one`((times, c) => [
    { do: "repeat", times, effects: [{ do: "extra turn", ...who(c) }] },
  ]),
  phrase`skip(s) (your|their) next ${number} turns`((times, c) => [
    { do: "repeat", times, effects: [{ do: "skip turn", ...who(c) }] },
  ]),
  phrase`count ${opening("the number", use("amount"))}`((amount, { name }) => ({
    value: [{ do: "note", amount, as: name }],
    thatMuch: { amount: "saved", name },
  })),
  phrase`skip(s) (your|their) next ${skipped}`((step, c) => [{ do: "skip step", ...who(c), step }]),
  phrase`exchange(s) life totals with ${players}`((other, c) =>
    other.plural || c.actor?.plural ? undefined : [{ do: "exchange life", who: actorRef(c), with: other.ref }],
  ),
  phrase`exchange life totals`((c) => {
    const { actor } = c;
    const spec = actor && isRef(actor.ref, "target") ? c.targetOf(actor.ref) : undefined;
    return actor && spec?.count === 2 && spec.min === undefined
      ? [{ do: "exchange life", who: actor.ref, with: actor.ref }]
      : undefined;
  }),
  phrase`redistribute any number of players 's life totals`(({ actor }) =>
    actor ? undefined : [{ do: "redistribute life" }],
  ),
  phrase`exchange ${whose} life total with ${possessive} ${table({ power: "power", toughness: "toughness" })}`(
    (who, { ref, plural }, stat) =>
      plural || who === "each player" || who === "each opponent"
        ? undefined
        : [{ do: "exchange life", who, with: ref, stat }],
  ),
  phrase`double ${whose} life total`((of) =>
    isEachOfPlayers(of)
      ? undefined
      : [{ do: "set life", who: of, amount: { amount: "product", of: [2, { amount: "stat", stat: "life", of }] } }],
  ),
  phrase`get(s) an emblem with ${use("keywords")}`((abilities, c) => [{ do: "emblem", ...who(c), abilities }]),
  phrase`end(s) the turn`(() => [{ do: "end turn" }]),
  phrase`end the combat phase`(() => [{ do: "end combat" }]),
  phrase`open an attraction`((c) => [{ do: "open attraction", ...who(c) }]),
  phrase`open ${number} attractions`((times, c) => [
    { do: "repeat", times, effects: [{ do: "open attraction", ...who(c) }] },
  ]),
  phrase`roll to visit your attractions`((c) => [{ do: "visit attractions", ...who(c) }]),
  phrase`restart the game , leaving in exile ${objects}`((thing) =>
    actingOn(thing, "exiled", (except) => ({ do: "restart", except })),
  ),
  keywordAction,
  phrase`${carriedOut(keywordAction)} ${repetitions}`((effects, times) => {
    const repeated: Effects = [{ do: "repeat", times, effects }];
    // Only the last repetition's result would be saved, so later words aren't allowed to refer to it.
    return effects.some(({ as }) => as) ? leadingTo(repeated, "token") : repeated;
  }),
  phrase`clash with an opponent`(({ actor, name }) =>
    actor
      ? undefined
      : {
          value: [{ do: "action", action: "clash", as: name }],
          roles: { clashed: { ref: saved(name), sort: "object" } },
        },
  ),
);

const phase = table<readonly Step[]>({
  main: ["precombat main", "postcombat main"],
  combat: STEPS.slice(STEPS.indexOf("beginning of combat"), STEPS.indexOf("postcombat main")),
});

const withMain = flag("followed by an additional main phase");

/** "After this main phase" adds nothing in any other phase. */
function extraCombat(steps: readonly Step[] | undefined, main: boolean): Effects {
  const then: Effects = [{ do: "extra combat", ...(main && { main }) }];
  return steps ? [{ do: "if", condition: { test: "step", steps }, then }] : then;
}

/** "The lowest life total among all players" is the same number for each of them. */
function isExtreme(amount: Amount): boolean {
  return typeof amount === "object" && amount.amount === "stat" && amount.take !== undefined;
}

/** Clauses that no player carries out. */
export const happenings: Instruction = oneOf<Effects>(
  meld,
  phrase`${whose} life total becomes [equal to] ${use("amount")}`((who, amount) =>
    refersTo("amount", amount, who) && !isExtreme(amount) && (who === "each" || isEachOfPlayers(who))
      ? undefined
      : [{ do: "set life", who, amount }],
  ),
  // 724.1.
  phrase`you (control|gain control of) ${players} during (that player's|their) next turn ${flag(". after that turn, that player takes an extra turn")}`(
    ({ ref, plural }, extraTurn) =>
      plural ? undefined : [{ do: "control turn", who: ref, ...(extraTurn && { extraTurn }) }],
  ),
  phrase`players play a magic subgame , using their libraries as their decks . each player who doesn't win the subgame loses half their life , rounded up`(
    () => [
      {
        do: "subgame",
        losers: [
          {
            do: "lose life",
            who: "actor",
            amount: { amount: "half", of: { amount: "stat", stat: "life", of: "actor" }, round: "up" },
          },
        ],
      },
    ],
  ),
  // 701.57c.
  phrase`discover ${number} . if the discovered card 's mana value is less than ${number} , create a number of tapped treasure tokens equal to the difference`(
    (amount, limit, { name }) => [
      { do: "action", action: "discover", amount, as: name },
      {
        do: "if",
        condition: { test: "exists", of: saved(name) },
        then: [
          {
            do: "create",
            token: { token: "predefined", name: "Treasure" },
            tapped: true,
            count: {
              amount: "sum",
              of: [limit, { amount: "product", of: [-1, { amount: "stat", stat: "mana value", of: saved(name) }] }],
            },
          },
        ],
      },
    ],
  ),
  phrase`after this ${optional(phase)} phase , there is an additional combat phase ${withMain}`(extraCombat),
  phrase`after this ${phase} phase , there are two additional combat phases`((steps) => [
    { do: "repeat", times: 2, effects: extraCombat(steps, false) },
  ]),
  phrase`there is an additional combat phase after this phase [,] ${withMain}`((main) => extraCombat(undefined, main)),
  table<Effects>({
    "the ring tempts you": [{ do: "action", action: "be tempted by the Ring" }],
    "repeat this process": [{ do: "again" }],
    "you may repeat this process any number of times": [{ do: "may", effects: [{ do: "again" }] }],
    "the game is a draw": [{ do: "draw game" }],
    "it becomes day": [{ do: "set time", to: "day" }],
    "it becomes night": [{ do: "set time", to: "night" }],
  }),
);
