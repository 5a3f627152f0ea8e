/** Instructions about players: life, turns, winning, and keyword actions. */

import { type Amount, type Effect, type Filter, type KeywordAction, STEPS, type Step } from "../../../cards/index.ts";
import { mention, record, type Thing } from "../../binding/discourse.ts";
import {
  type Context,
  flag,
  map,
  oneOf,
  optional,
  type Parser,
  phrase,
  saveName,
  table,
  use,
  words,
} from "../../parser/combinators.ts";
import { holds } from "../../terms/search.ts";
import { count, counted } from "../nouns/amounts.ts";
import { number, numberOrX } from "../nouns/numbers.ts";
import { actorRef } from "../nouns/players.ts";
import { unreachable } from "../nouns/pronouns.ts";
import { objects, picked, players } from "../nouns/things.ts";
import { subtypePlural } from "../nouns/type-words.ts";
import { whose } from "../nouns/zones.ts";
import { actingOn, type Effects, fixing, type Instruction, measuring, who } from "./deeds.ts";

export const life: Parser<Amount> = oneOf<Amount>(
  map(counted(words("life")), ({ amount }) => amount),
  phrase`half ${whose} life [,] rounded ${table({ up: "up", down: "down" })}`((of, round) => ({
    amount: "half",
    of: { amount: "stat", stat: "life", of },
    round,
  })),
);

const numbered = table<KeywordAction>({
  "scry|scries": "scry",
  "surveil(s)": "surveil",
  bolster: "bolster",
  discover: "discover",
  "incubate(s)": "incubate",
});

const plain = table<KeywordAction>({
  "investigate(s)": "investigate",
  proliferate: "proliferate",
  populate: "populate",
  "venture(s) into the dungeon": "venture into the dungeon",
  "manifest(s) dread": "manifest dread",
});

export const repetitions: Parser<Amount> = oneOf<Amount>(
  table({ twice: 2 }),
  phrase`${count} times`((amount) => amount),
);

function leadsTo(c: Context, kind: "card" | "token"): void {
  c.scope = record(mention(c.scope, unreachable({ kind, types: ["creature"] })), "created", unreachable({}));
}

/** An action after which there is a creature to speak of. */
function making(c: Context, effect: Effect, filter: Filter): Effects {
  const as = saveName(c);
  const made: Thing = {
    ref: { ref: "saved", name: as },
    sort: "object",
    plural: !!c.scope.actor?.plural,
    filter: { ...filter, types: ["creature"] },
  };
  c.scope = record(mention(c.scope, made), "created", made);
  return [{ ...effect, as }];
}

const keywordAction: Instruction = oneOf<Effects>(
  phrase`${numbered} ${oneOf<Amount>(
    numberOrX,
    phrase`that many`((c) => c.scope.thatMuch),
  )}`((action, amount, c) => {
    if (action !== "scry" && action !== "surveil") leadsTo(c, action === "discover" ? "card" : "token");
    return [{ do: "action", ...who(c), action, amount }];
  }),
  phrase`${plain}`((action, c) => {
    const effect: Effect = { do: "action", ...who(c), action };
    return action === "populate" || action === "manifest dread"
      ? making(c, effect, action === "populate" ? { kind: "token" } : {})
      : [effect];
  }),
  phrase`empower(s) jace ${numberOrX}`((amount, c) => {
    leadsTo(c, "token");
    return [{ do: "action", ...who(c), action: "empower Jace", amount }];
  }),
  phrase`assimilate(s) ${picked}`((thing, c) =>
    actingOn(
      c,
      thing,
      "assimilated",
      (what) => ({ do: "action", ...who(c), action: "assimilate", what }),
      "battlefield",
    ),
  ),
  phrase`amass(es) ${subtypePlural} ${numberOrX}`((subtype, amount, c) => {
    const effects = making(c, { do: "action", ...who(c), action: "amass", subtype, amount }, { subtypes: ["Army"] });
    c.scope = record(c.scope, "amassed", c.scope.done.created as Thing);
    return effects;
  }),
  phrase`${table({ adapt: "adapt", monstrosity: "monstrosity" })} ${numberOrX}`((action, amount) => [
    { do: "action", action, what: "self", amount },
  ]),
  phrase`${table({ "manifest(s)": "manifest", "cloak(s)": "cloak" })} ${picked}`((action, thing, c) =>
    actingOn(
      c,
      { ...thing, filter: { types: ["creature"] } },
      "manifested",
      (what) => ({ do: "action", ...who(c), action, what }),
      "battlefield",
    ),
  ),
  phrase`${table({ goad: "goad", detain: "detain", suspect: "suspect", exert: "exert" })} ${objects}`(
    (action, thing, c) => fixing(c, thing, (what) => ({ do: "action", ...who(c), action, what })),
  ),
);

const skipped = table({ "untap step": "untap", upkeep: "upkeep", "draw step": "draw" });

export const playerInstructions: Instruction = oneOf<Effects>(
  phrase`gain(s) ${life}`((amount, c) => [{ do: "gain life", ...who(c), amount }]),
  phrase`lose(s) ${life}`((amount, c) => measuring(c, "lost", { do: "lose life", ...who(c), amount })),
  map(
    table({
      "win(s) the game": "win",
      "lose(s) the game": "lose",
      "take(s) an extra turn after this one": "extra turn",
      "skip(s) (your|their) next turn": "skip turn",
      "become(s) the monarch": "become monarch",
    }),
    (verb, c) => [{ do: verb, ...who(c) }],
  ),
  phrase`take(s) ${number} extra turns after this one`((times, c) => [
    { do: "repeat", times, effects: [{ do: "extra turn", ...who(c) }] },
  ]),
  phrase`skip(s) (your|their) next ${skipped}`((step, c) => [{ do: "skip step", ...who(c), step }]),
  phrase`exchange(s) life totals with ${players}`((other, c) =>
    other.plural || c.scope.actor?.plural
      ? undefined
      : [{ do: "exchange life", who: actorRef(c.scope), with: other.ref }],
  ),
  phrase`double ${whose} life total`((of) =>
    of === "each player" || of === "each opponent"
      ? undefined
      : [{ do: "set life", who: of, amount: { amount: "product", of: [2, { amount: "stat", stat: "life", of }] } }],
  ),
  phrase`get(s) an emblem with ${use("keywords")}`((abilities, c) => [{ do: "emblem", ...who(c), abilities }]),
  phrase`end(s) the turn`(() => [{ do: "end turn" }]),
  keywordAction,
  phrase`${keywordAction} ${repetitions}`((effects, times, c) => {
    // Only the last time's result would be saved.
    if (c.scope.done.created !== c.before.done.created) leadsTo(c, "token");
    return [{ do: "repeat", times, effects }];
  }),
  phrase`clash with an opponent`((c) => {
    const { thatMuch } = c.scope;
    const effects = measuring(c, "clashed", { do: "action", action: "clash" });
    c.scope = { ...c.scope, thatMuch };
    return c.scope.actor ? undefined : effects;
  }),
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

/** Clauses that no player carries out. */
export const happenings: Instruction = oneOf<Effects>(
  phrase`${whose} life total becomes [equal to] ${use("amount")}`((who, amount) =>
    holds(amount, who) && /^each/.test(String(who)) ? undefined : [{ do: "set life", who, amount }],
  ),
  // 724.1.
  phrase`you (control|gain control of) ${players} during that player's next turn ${flag(". after that turn, that player takes an extra turn")}`(
    ({ ref, plural }, extraTurn) =>
      plural ? undefined : [{ do: "control turn", who: ref, ...(extraTurn && { extraTurn }) }],
  ),
  phrase`after this ${optional(phase)} phase , there is an additional combat phase ${withMain}`(extraCombat),
  phrase`there is an additional combat phase after this phase [,] ${withMain}`((main) => extraCombat(undefined, main)),
  table<Effects>({
    "the ring tempts you": [{ do: "action", action: "be tempted by the Ring" }],
    "repeat this process": [{ do: "again" }],
    "you may repeat this process any number of times": [{ do: "may", effects: [{ do: "again" }] }],
    "it becomes day": [{ do: "set time", to: "day" }],
    "it becomes night": [{ do: "set time", to: "night" }],
  }),
);
