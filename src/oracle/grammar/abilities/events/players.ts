/** Trigger events whose subject is a player: "you cast a spell", "an opponent draws a card". */

import type { ActionName, EventPattern, Ref } from "../../../../cards/index.ts";
import { before, isAfter, notBefore, opening, unlessJust } from "../../../parser/boundaries.ts";
import {
  flag,
  list,
  map,
  oneOf,
  optional,
  type Parser,
  phrase,
  series,
  table,
  use,
  words,
} from "../../../parser/combinators.ts";
import { both, compare } from "../../../terms/conditions.ts";
import { all, merge, typesIn } from "../../../terms/filters.ts";
import type { Thing } from "../../../tree/meanings.ts";
import { asSpell, castFrom } from "../../conditions/casting.ts";
import { period } from "../../conditions/timing.ts";
import { inPassing } from "../../nodes.ts";
import { counterKind, number, ordinal } from "../../nouns/numbers.ts";
import { pronoun } from "../../nouns/pronouns.ts";
import { ACTIVATED, anyHappening, EVENT_PLAYER, type Happening, playerThing, THEIR_TURN } from "./happening.ts";
import { attacked, type Defender, damageKind, forMana, targeter, targeting } from "./objects.ts";
import { occurrence, type Party, party, playerParty, recipient, thingOf } from "./parties.ts";

type Verb = (player: Ref) => Happening | undefined;

function does(pattern: EventPattern, hasAmount = false): Verb {
  return (player) => ({ on: [{ ...pattern, player }], mentions: [EVENT_PLAYER], hasAmount });
}

function doesTo(pattern: EventPattern, what: Party): Verb {
  return (player) => ({
    on: [{ ...pattern, player, object: merge(what.object, pattern.object) }],
    batch: what.batch,
    per: what.batch && player !== "you" ? "player" : undefined,
    mentions: [EVENT_PLAYER, thingOf(what)],
    hasAmount: what.batch !== undefined,
  });
}

const spell = phrase`${occurrence} ${optional(castFrom)}`((what, from): Party | undefined => {
  const object = what.named ? what.object : asSpell(what.object);
  return object && !what.batch ? { ...what, object: merge(object, from) } : undefined;
});

const CYCLES: EventPattern = { event: "activate", name: "cycling" };

const transitive = table<EventPattern>({
  "sacrifice(s)": { event: "move", how: "sacrifice" },
  // Cycling a card discards it, and the ability triggers only once (702.29d).
  "discard(s)|cycle(s) or discard(s)": { event: "move", how: "discard" },
  "mill(s)": { event: "move", how: "mill" },
  "create(s)": { event: "create" },
  "cycle(s)": CYCLES,
  "exert(s)": { event: "action", name: "exert" },
});

const casts = list(table<EventPattern>({ "cast(s)": { event: "cast" }, "copy|copies": { event: "copy" } }), "or");

function eachOf(verbs: readonly Verb[]): Verb {
  return (player) => anyHappening(verbs.map((verb) => verb(player)));
}

/** "each turn", or "during each opponent's turn". */
const eachTurn = oneOf<Pick<Happening, "while">>(
  table({ "each turn|in a turn": {}, "during their turn": { while: THEIR_TURN } }),
  phrase`during ${period} ${isAfter("turn(s)")}`((when, isTurn) => (isTurn ? { while: when } : undefined)),
);

function timed(verb: Verb, when: Pick<Happening, "while">): Verb {
  return (player) => {
    const found = verb(player);
    return found && { ...found, ...when };
  };
}

/** After "a spell that targets ~", "it" is ~ unless the verb needs a spell. "That creature" is never the spell. */
function besideTarget(casting: Verb, target: Ref): Verb {
  const spell: Thing = { ref: "event object", sort: "object", filter: { kind: "spell", types: ["instant"] } };
  const isIt = target === "self";
  return (player) => {
    const found = casting(player);
    return (
      found && {
        ...found,
        mentions: [
          EVENT_PLAYER,
          spell,
          ...(isIt ? [{ ref: target, sort: "object", filter: { kind: "permanent" } } as const] : []),
        ],
      }
    );
  };
}

/** Stands for the name of the action until the face's name is put in. */
export const THIS_DOOR = "unlock this door";

const TEMPTED: EventPattern = { event: "action", name: "be tempted by the Ring" };
const CARD: Party = { object: { kind: "card" } };
const action = (name: ActionName): Verb => does({ event: "action", name });

function attacks(attackers: Party, whom?: Defender): Verb {
  return (controller) => {
    // The vocabulary can't say "once for each permanent attacked".
    if (attackers.batch && whom?.any === "permanent") return undefined;
    const attacker = playerThing("attacking player");
    const isSomeone = controller !== "you";
    // With two players named, "that player" could be either.
    const players = whom?.mentions.length ? (isSomeone ? [] : [playerThing("event player")]) : [attacker];
    return {
      on: [
        {
          event: "attack",
          object: merge(attackers.object, { controller }, whom?.filter),
          ...(isSomeone && attackers.batch && { by: controller }),
        },
      ],
      batch: attackers.batch,
      per: attackers.batch && whom?.any ? "player" : undefined,
      mentions: [...(isSomeone || whom ? players : []), ...(attackers.object ? [thingOf(attackers)] : [])],
      hasAmount: attackers.object !== undefined,
    };
  };
}

const abilityKind = oneOf<Omit<EventPattern, "event">>(
  phrase`(a|an) ${words("loyalty|boast|exhaust|ninjutsu|equip")} ability`((name) => ({ name })),
  phrase`an ability`(() => ({})),
);

const verb: Parser<Verb> = oneOf<Verb>(
  phrase`${casts} ${spell}`((patterns, what) => {
    const casting = eachOf(patterns.map((pattern) => doesTo(pattern, what)));
    return what.object?.targeting ? besideTarget(casting, what.object.targeting) : casting;
  }),
  // With the "this turn" that follows, a delayed trigger, which triggers once.
  phrase`next cast ${spell} ${before("this")}`((what) => doesTo({ event: "cast" }, what)),
  phrase`cast your next ${inPassing(use("description"))} ${before("this")}`(({ filter }) => {
    const object = asSpell(filter);
    return object && doesTo({ event: "cast" }, { object });
  }),
  // The origin is said of the land as well as the spell.
  phrase`play a land or cast a spell from anywhere other than your hand`(() =>
    eachOf([
      doesTo({ event: "move", how: "play", to: "battlefield", notFrom: "hand" }, { object: { types: ["land"] } }),
      doesTo({ event: "cast" }, { object: { kind: "spell", noneOf: [{ castFrom: "hand", owner: "you" }] } }),
    ]),
  ),
  phrase`cast or cycle ${occurrence}`((what) => eachOf([doesTo({ event: "cast" }, what), doesTo(CYCLES, what)])),
  phrase`play(s) a card from exile`(() =>
    eachOf([
      doesTo({ event: "cast", object: { castFrom: "exile" } }, CARD),
      doesTo({ event: "move", how: "play", from: "exile", to: "battlefield" }, CARD),
    ]),
  ),
  phrase`become(s) the target of ${targeter}`(
    (source) =>
      (player: Ref): Happening => ({
        on: [{ event: "target", source, player }],
        mentions: [targeting(source)],
      }),
  ),
  phrase`cast(s) (your|their) ${ordinal} ${inPassing(use("description"))} ${eachTurn}`((nth, { filter }, when) => {
    const object = asSpell(filter);
    return object && timed(doesTo({ event: "cast", nth }, { object }), when);
  }),
  phrase`${oneOf(
    map(transitive, (one) => [one]),
    unlessJust("cycle(s) or discard(s)", series(transitive, "or")),
  )} ${occurrence}`((patterns, what) =>
    what.object.zone ? undefined : eachOf(patterns.map((pattern) => doesTo(pattern, what))),
  ),
  phrase`play(s) ${occurrence} ${optional(table({ "from exile": "exile" }))}`((what, from) =>
    typesIn(what.object).includes("land") && !what.object.anyOf && !what.object.zone
      ? doesTo({ event: "move", how: "play", to: "battlefield", from }, what)
      : undefined,
  ),
  phrase`draw(s) ${occurrence} ${flag("except the first one (they|you) draw in each of (their|your) draw steps")}`(
    (what, except) =>
      what.batch ? undefined : doesTo({ event: "draw", ...(except && { exceptFirstInDrawStep: true }) }, what),
  ),
  phrase`draw(s) (your|their) ${ordinal} card ${eachTurn}`((nth, when) =>
    timed(doesTo({ event: "draw", nth }, CARD), when),
  ),
  phrase`${list(table({ "gain(s)": "gain life", "lose(s)": "lose life" }), "or")} life`((events) =>
    eachOf(events.map((event) => does({ event }, true))),
  ),
  phrase`attack(s) ${optional(attacked)} ${optional(phrase`with ${occurrence}`((what) => what))}`((whom, what) =>
    // Attacking with "~ and/or your commander" is one event.
    attacks(!what || what.object.anyOf?.some(({ is }) => is === "self") ? { ...what, batch: 1 } : what, whom),
  ),
  phrase`attack with creatures with total power ${number} or greater`((least) =>
    timed(attacks({ object: { types: ["creature"] }, batch: 1 }), {
      while: compare(
        { amount: "stat", stat: "power", of: all({ status: ["attacking"], controller: "you" }) },
        ">=",
        least,
      ),
    }),
  ),
  phrase`cast your ${ordinal} ${inPassing(use("description"))} ${castFrom} each turn`((nth, { filter }, from) => {
    const object = asSpell(filter);
    return object && doesTo({ event: "cast", nth }, { object: merge(object, from) });
  }),
  phrase`attack(s) with creatures`(() => attacks({ object: { types: ["creature"] }, batch: 1 })),
  phrase`tap(s) ${occurrence} ${forMana}`((what, pattern) => doesTo(pattern, what)),
  phrase`put(s) one or more ${optional(counterKind)} counters on ${party}`((counter, what) =>
    what.bare
      ? undefined
      : (by: Ref): Happening => ({
          on: [{ event: "add counters", counter, by, ...recipient(what) }],
          batch: what.batch,
          mentions: [thingOf(what)],
          hasAmount: true,
        }),
  ),
  phrase`(put|puts|place|places) a sticker ${optional(phrase`on ${occurrence}`((what) => what))}`((what) =>
    what ? doesTo({ event: "sticker" }, what) : does({ event: "sticker" }),
  ),
  phrase`activate(s) ${abilityKind} ${optional(phrase`of ${occurrence}`((what) => what))} ${flag("that isn't a mana ability|, if it isn't a mana ability")}`(
    (kind, of, notMana) => {
      const pattern: EventPattern = { event: "activate", ...kind, ...(notMana && { manaAbility: false }) };
      const object = of && merge(of.object, of.named || of.object.zone ? undefined : { zone: "battlefield" });
      // A mana ability is never on the stack, to be spoken of.
      const mentions = notMana || kind.name === "loyalty" ? [ACTIVATED, EVENT_PLAYER] : [EVENT_PLAYER];
      return (player: Ref): Happening => ({ on: [{ ...pattern, object, player }], mentions });
    },
  ),
  // 700.14.
  phrase`expend ${number}`((least) => {
    const of: EventPattern = { event: "action", name: "spend mana", player: "you" };
    const spent = { amount: "history", of, total: true } as const;
    return timed(does(of), {
      while: both(compare(spent, ">=", least), compare({ ...spent, beforeEvent: true }, "<", least)),
    });
  }),
  phrase`choose a creature as your ring-bearer`(() => doesTo(TEMPTED, { object: { types: ["creature"] } })),
  phrase`(is|are) dealt ${damageKind} damage`((combat) => dealt(combat)),
  table<Verb>({
    "scry|scries": action("scry"),
    "surveil(s)": action("surveil"),
    "proliferate(s)": action("proliferate"),
    "investigate(s)": action("investigate"),
    "clash(es)": action("clash"),
    "discover(s)": does({ event: "action", name: "discover" }, true),
    "manifest(s) dread": action("manifest dread"),
    "search(es) (your|their) library": action("search own library"),
    "complete(s) a dungeon": action("complete a dungeon"),
    "fully unlock a room": action("fully unlock"),
    "collect(s) evidence": action("collect evidence"),
    "airbend(s)": action("airbend"),
    "earthbend(s)": action("earthbend"),
    "forage(s)": action("forage"),
    "waterbend(s)": action("waterbend"),
    "face(s) a dilemma": action("face a dilemma"),
    "commit(s) a crime": action("commit a crime"),
    "shuffle(s) (your|their) library": action("shuffle"),
    "win(s) a coin flip": action("win flip"),
    "roll(s) a die": action("roll"),
    "roll(s) one or more dice": (player) => ({
      on: [{ event: "action", name: "roll", player }],
      batch: 1,
      mentions: [EVENT_PLAYER],
    }),
    "open(s) an attraction": action("open an Attraction"),
    "lose(s) the game": does({ event: "lose game" }),
    "get(s) one or more {e}": does({ event: "add counters", counter: "energy" }, true),
  }),
);

function dealt(combat: boolean | undefined): Verb {
  return (player) => ({
    on: [{ event: "damage", player, combat }],
    batch: 1,
    mentions: [EVENT_PLAYER],
    hasAmount: true,
  });
}

function saidOf(subject: Party & { readonly player: Ref }, found: Verb): Happening | undefined {
  const happening = found(subject.player);
  if (!happening || subject.batch) return undefined;
  const isYou = subject.player === "you";
  return {
    ...happening,
    mentions: happening.mentions.filter((thing) => !isYou || thing !== EVENT_PLAYER),
  };
}

export const playerEvent: Parser<Happening> = oneOf<Happening>(
  phrase`${playerParty} ${verb}`(saidOf),
  // After "cast a spell or play a land", a "while" could be for both or for the last alone.
  phrase`${playerParty} ${series(verb, "or")} ${notBefore("while")}`((subject, verbs) =>
    saidOf(subject, eachOf(verbs)),
  ),
  phrase`${damageKind} damage is dealt to you or a planeswalker you control`((combat) => ({
    on: [{ event: "damage", combat, player: "you", object: { types: ["planeswalker"], controller: "you" } }],
    batch: 1,
    per: "object",
    mentions: [],
  })),
  phrase`${damageKind} damage is dealt to you`((combat) => saidOf({ player: "you" }, dealt(combat))),
  phrase`a spell or ability an opponent controls causes you to ${transitive} ${occurrence}`((pattern, what) =>
    pattern.how ? saidOf({ player: "you" }, doesTo({ ...pattern, causedBy: "each opponent" }, what)) : undefined,
  ),
  table<Happening>({
    "enchanted player is attacked": {
      on: [{ event: "attack", object: { attacking: "attached" } }],
      batch: 1,
      mentions: [playerThing("attached")],
    },
    "players finish voting": { on: [{ event: "action", name: "finish voting" }], mentions: [] },
    "day becomes night or night becomes day": { on: [{ event: "action", name: "swap day and night" }], mentions: [] },
    "you unlock this door": { on: [{ event: "action", name: THIS_DOOR, object: { is: "self" } }], mentions: [] },
  }),
  phrase`you lose control of ${oneOf<Ref>(
    table({ "~": "self" }),
    map(opening("the|that", pronoun), ({ ref }) => ref),
  )}`((is) => ({
    on: [
      { event: "action", name: "lose control", player: "you", object: { is } },
      { event: "move", from: "battlefield", object: { is } },
    ],
    mentions: [],
  })),
  phrase`damage that would be dealt to you is prevented`(() =>
    saidOf({ player: "you" }, does({ event: "action", name: "have damage prevented" }, true)),
  ),
  phrase`the ring tempts you`(() => saidOf({ player: "you" }, does(TEMPTED))),

  phrase`you're dealt ${damageKind} damage`((combat) => saidOf({ player: "you" }, dealt(combat))),
);
