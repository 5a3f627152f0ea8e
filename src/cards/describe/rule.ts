/** Changes to the rules, as what the affected object or player can, can't or must do. */

import type { Ability } from "../ability.ts";
import type { EventPattern, Filter, RuleChange } from "../index.ts";
import { ENTERS } from "../keywords/shorthand.ts";
import { COLOR_NAMES } from "../terms.ts";
import { amountText, factored, genericMana, multiplied } from "./amount.ts";
import { conditionText } from "./condition.ts";
import { costText, insteadOfManaCost, payment } from "./cost.ts";
import { colorNames, counted, numberWord, phrase, series } from "./english.ts";
import { eventText } from "./event.ts";
import { anyOf, filterText } from "./filter.ts";
import { effectsText, named, type Scope } from "./scope.ts";

/** The rule changes that have no parameters. One that is neither here nor in the switch below fails the type check. */
const PLAIN = {
  "assigns no damage": "assign no combat damage",
  goaded: "be goaded",
  "attacks as though hasty": "can attack as though it had haste",
  "blocks while tapped": "can block while tapped",
  "can't phase in": "can't phase in",
  "can't be turned face up": "can't be turned face up",
  "can't be played": "can't be played",
  "targeted despite hexproof": "can be targeted by you despite hexproof",
  "takes no mana": "can't be paid for with mana",
  "can't be made to discard": "can't be made to discard by your opponents' spells and abilities",
  "foretells in any turn": "may foretell cards in any player's turn",
  "must be blocked": "must be blocked if able",
  "all must block": "must be blocked by every creature able to block it",
  "can't attack alone": "can't attack alone",
  "can't block alone": "can't block alone",
  "attacks despite defender": "can attack despite having defender",
  "assigns by toughness": "assign combat damage by toughness rather than power",
  "may assign as unblocked": "may assign combat damage as though unblocked",
  "doesn't untap": "don't untap in the untap step",
  "doesn't untap for you": "don't untap in your untap step",
  "may stay tapped": "may be left tapped in the untap step",
  "untaps with others": "untap in each other player's untap step too",
  "can't be regenerated": "can't be regenerated",
  "can't be sacrificed": "can't be sacrificed",
  "can't become suspected": "can't become suspected",
  "may be looked at": "may be looked at by you",
  "lethal damage by power": "use power rather than toughness for lethal damage",
  "damaged as by wither": "take all damage as though its source had wither",
  "can't transform": "can't transform",
  "can't crew": "can't crew Vehicles",
  "faces choices again": "face each villainous choice an additional time",
  "can't be beamed up": "can't be beamed up",
  "two loyalty activations": "can have loyalty abilities activated twice each turn",
  "activates with any color": "can have abilities activated by you with mana spent as though it were of any color",
  "activates as though hasty": "can have abilities activated as though it had haste",
  "ignores legend rule": "be exempt from the legend rule",
  "can't be copied": "can't be copied",
  "unpreventable in combat": "deal combat damage that can't be prevented",
  "boasts twice": "can boast twice in each of your turns",
  "extra loyalty activation": "can have one more loyalty ability activated each turn",
  "can't lose life": "can't lose life",
  "can't be made to sacrifice": "can't be made to sacrifice permanents by your opponents' spells and abilities",
  "can't search by own effects": "can't search their library because of their own spells and abilities",
  "controlled while searching": "be controlled by you while searching their library",
  "exiles cards found": "exile each card found while searching their library, for you to play with mana of any color",
  "damaged as by infect": "be dealt damage as though its source had infect",
  "skips extra turns": "skip each extra turn",
  "extra copy": "make one more copy when copying a spell, which may have new targets",
  "may equip for free": "may pay {0} rather than an equip cost",
  unpreventable: "deal damage that can't be prevented",
  "can't enter": "can't enter the battlefield",
  "can't be cast": "can't be cast",

  "sorcery timing only": "can be cast only when a sorcery could be",
  "can't gain life": "can't gain life",
  "life can't change": "have a life total that can't change",
  "can't lose": "can't lose the game",
  "can't win": "can't win the game",
  "survives without life": "can't lose the game for having 0 or less life",
  "extra vote": "get an extra vote",
  "may vote again": "may vote one more time",
  "chooses votes": "choose how each player votes",
  "can't play lands": "can't play lands",
  "can't search": "can't search libraries",
  "draws from bottom": "draw from the bottom of the library instead of the top",
  "keeps mana as colorless": "keep unspent mana, as colorless mana, when it would be lost",
  "spends mana as any color": "may spend mana as though it were of any color",
  "ignores lowest roll": "roll one more die each time and ignore the lowest",
  "wins first flips": "get heads and win with the first coins flipped each turn",
  "reveals draws": "reveal each card drawn",
  "sees top card": "may look at the library's top card at any time",
  "reveals top card": "play with the library's top card revealed",
  "reveals hand": "play with a revealed hand",
} as const;

function many(filter: Filter, noun: string, scope: Scope): string {
  const isNamed = scope.known && filter.is && Object.keys(filter).length === 1;
  return filterText(filter, scope, { number: isNamed ? "a" : "plural", noun });
}

function whenAny(patterns: readonly EventPattern[], scope: Scope): string {
  return `when ${series(
    patterns.map((pattern: EventPattern): string => eventText(pattern, scope)),
    "or",
  )}`;
}

/** A predicate with its verb in the bare form. */
export function ruleText(change: RuleChange, scope: Scope): string {
  switch (change.rule) {
    case "can't attack":
      return phrase(
        change.rule,
        change.whom && anyOf(change.whom, scope).text,
        change.unless && `unless ${conditionText(change.unless, scope)}`,
      );
    case "attack cost":
      return phrase(
        "can attack",
        change.whom && anyOf(change.whom, scope).text,
        `only if its controller chooses to ${payment(change.cost, scope)} for it`,
      );
    case "block cost":
      return phrase(
        "can block",
        change.what && filterText(change.what, scope, { number: "plural" }),
        `only if its controller chooses to ${payment(change.cost, scope)} for it`,
      );
    case "attack option":
      return phrase(
        `let you ${payment(change.cost, scope)} as it attacks`,
        change.then && `(if you do, ${effectsText(change.then, scope)})`,
      );
    case "can't block":
      return phrase(change.rule, change.what && many(change.what, "permanent", scope));
    case "can't be blocked":
      return phrase(change.rule, change.by && `by ${many(change.by, "permanent", scope)}`);
    case "blocker count": {
      const bounds = [
        change.min !== undefined && `at least ${counted(change.min, "creature")}`,
        change.max !== undefined && `at most ${counted(change.max, "creature")}`,
      ];
      return `can be blocked only by ${series(bounds)}`;
    }
    case "blocks despite":
      return `can block creatures despite their ${change.land?.subtypes?.[0]?.toLowerCase().concat("walk") ?? change.keyword}`;
    case "attacks only with":
    case "blocks only with":
      if (change.max === 0) return `can only ${change.rule.replace("s only with", "")} alone`;
      return `can ${change.rule.replace("s only with", "")} only with ${change.min ? `${numberWord(change.min)} or more` : `at most ${numberWord(change.max ?? 0)}`} other ${many(change.others, "creature", scope)}`;
    case "can't lose counters":
      return `can't have ${change.counter} counters removed`;
    case "can't be host":
      return `can't have ${change.to.is ? named(change.to.is, scope) : many(change.to, "permanent", scope)} attached`;
    case "takes any mana":
      return `may be paid for with mana of any ${change.of}`;
    case "action cost":
      return `pay {${Math.abs(change.amount)}} ${change.amount < 0 ? "less" : "more"} ${change.action === "morph" ? "for morph costs" : `to ${change.action}`}`;
    case "can't pay life":
      return phrase(
        change.rule,
        change.sacrifice && `or sacrifice ${many(change.sacrifice, "permanent", scope)}`,
        "to cast spells or activate abilities",
        change.exceptMana && "(except mana abilities)",
      );
    case "extra blocks":
      return `can block ${change.count === "any" ? "any number of creatures" : counted(change.count, "additional creature")}`;
    case "must block":
      return phrase("must block", change.what && named(change.what, scope), "if able");
    case "reveals first draw":
      return phrase(change.optional && "may", "reveal the first card drawn each turn");
    case "can't activate":
      return phrase(
        "can't have",
        change.name,
        "abilities activated",
        change.exceptMana && "(except mana abilities)",
        change.exceptLoyalty && "(except loyalty abilities)",
      );
    case "activates as an instant":
      return `can have ${change.name} abilities activated by you any time you could cast an instant`;
    case "life for mana":
      return `may pay 2 life for each {${change.color}} in a cost`;
    case "can't be countered":
      return phrase(change.rule, change.by && `by ${many(change.by, "spell", scope)}`);
    case "as though flash":
      return phrase(
        "may be cast as though it had flash",
        change.targeting && `if it targets ${anyOf(change.targeting, scope).text}`,
      );
    case "ability cost":
      if (typeof change.amount === "object" && change.amount.amount === "if" && change.amount.otherwise === 0) {
        const proviso = conditionText(change.amount.condition, scope).replace("the targets of it are", "they target");
        return `${ruleText({ ...change, amount: change.amount.then }, scope)} if ${proviso}`;
      }
      if (change.loyalty) return `have loyalty abilities that cost an additional [+${change.loyalty}]`;
      return phrase(
        "have",
        change.name ?? "activated",
        `abilities that cost ${factored(change.amount).factor < 0 ? "less" : "more"} by ${genericMana(change.amount, scope)}`,
        change.exceptMana && "(except mana abilities)",
        change.by && `for ${named(change.by, scope)}`,
        change.leaveOne && "(but no less than one mana)",
      );
    case "can't be targeted":
      return `can't be the target of ${many(change.by, "spell or ability", scope)}`;
    case "can't get counters":
      return phrase("can't get", change.counter, "counters");
    case "counter limit":
      return `can't have more than ${counted(change.max, `${change.counter} counter`)}`;
    case "triggers again":
      return phrase("have its triggered abilities trigger an additional time", change.on && whenAny(change.on, scope));
    case "doesn't trigger":
      return `don't have abilities trigger ${whenAny(change.on, scope)}`;
    case "may play":
      return phrase(
        `may be ${change.spell ? "cast" : "played"} by ${named(change.who ?? "you", scope)}`,
        change.spell &&
          Object.keys(change.spell).length > 0 &&
          `as ${filterText(change.spell, scope, { number: "a", noun: "spell" })}`,
        change.cost && insteadOfManaCost(change.cost, { ...scope, self: { text: "the spell" } }),
        change.anyMana && `with mana of any ${change.anyMana === true ? "type" : "color"}`,
        change.surcharge && `for ${change.surcharge} more`,
        change.single && "(just one of them)",
        change.becomes &&
          `(${scope.voice.ability({ kind: "static", affects: "self", changes: change.becomes }, { ...scope, self: { text: "the spell" } })})`,
        change.extra && `if they also ${payment(change.extra, scope)}`,
        ...(change.grants ?? []).map(
          (one: Ability): string =>
            `(the spell then has “${scope.voice.ability(one, { ...scope, self: { text: "this spell" } })}”)`,
        ),
        change.entersWith &&
          `(${scope.voice.ability({ kind: "replacement", on: ENTERS, with: change.entersWith }, { ...scope, self: { text: "the permanent" } })})`,
        change.oncePerTurn && !change.single && "(one such each turn)",
        change.exileAfter &&
          `(and is then exiled rather than put ${change.exileAfter === true ? "anywhere else" : "into a graveyard"})`,
      );
    case "costs more":
    case "costs less":
      return phrase(
        `cost ${change.mana} ${change.rule.slice(6)} to cast`,
        change.times !== undefined && multiplied(change.times, scope),
        change.coloredOnly && "(in colored mana only)",
      );
    case "only on X":
      return `take only ${colorNames(change.colors).join(" or ")} mana for X`;
    case "costs at least":
      return `cost at least ${numberWord(change.amount)} mana to cast`;
    case "additional cost":
      if (change.saves)
        return `cost ${change.saves} less (colored mana only) if the caster chooses to pay “${costText(change.cost, scope)}” as well`;
      return `cost “${costText(change.cost, scope)}” more to cast`;
    case "alternative cost":
      return phrase(
        "may be cast",
        insteadOfManaCost(change.cost, { ...scope, self: { text: "the spell" } }),
        change.oncePerTurn && "(one such each turn)",
      );
    case "hand size":
      return `have ${series([
        change.set !== undefined &&
          (change.set === "unlimited"
            ? "no maximum hand size"
            : `a maximum hand size of ${amountText(change.set, scope)}`),
        change.add !== undefined &&
          `a maximum hand size ${change.add < 0 ? "smaller" : "larger"} by ${Math.abs(change.add)}`,
      ])}`;
    case "must attack":
      return phrase("attack", change.whom && anyOf(change.whom, scope).text, "each combat if able");
    case "attacker limit":
    case "blocker limit":
      return phrase(
        change.rule === "attacker limit" ? "can't attack" : "can't block",
        change.whom && anyOf(change.whom, scope).text,
        `with more than ${counted(change.count, "creature")} each combat`,
      );
    case "search limit":
      return `search only the top ${counted(change.count, "card")} of a library`;
    case "may be ended":
      return `stay so until you pay ${change.cost.mana} to end this effect`;
    case "crew power":
      return `have ${change.add === "toughness" ? "its toughness as its power" : `${change.add} more power`} when it has to ${change.only ?? "crew or saddle"}`;
    case "deeper surveil":
      return `may look at ${counted(change.count, "additional card")} when surveilling`;
    case "more devotion":
      return `have ${change.count} more devotion to any colors`;
    case "extra lands":
      return `may play ${change.count === "any" ? "any number of lands" : counted(change.count, "additional land")} each turn`;
    case "draw limit":
      return `can't draw more than ${counted(change.count, "card")} each turn`;
    case "spell limit":
    case "untap limit": {
      const form = { number: change.count === 1 ? "bare" : "plural" } as const;
      const most = `more than ${numberWord(change.count)}`;
      if (change.rule === "untap limit")
        return `can't untap ${most} ${filterText(change.what, scope, form)} in the untap step`;
      return `can't cast ${most} ${filterText(change.spells ?? {}, scope, { ...form, noun: "spell" })} each turn`;
    }
    case "keeps mana":
      return phrase("keep unspent", change.type && COLOR_NAMES[change.type], "mana as steps and phases end");
    default:
      return PLAIN[change.rule];
  }
}
