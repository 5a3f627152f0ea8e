/** One ability as one line. */

import type {
  Ability,
  ActivatedAbility,
  CastOption,
  SpecialAction,
  StaticAbility,
  TriggeredAbility,
  Zone,
} from "../index.ts";
import { genericMana } from "./amount.ts";
import { afterTrigger, bodyText, triggerText, withTargets } from "./body.ts";
import { predicates } from "./change.ts";
import { conditionText } from "./condition.ts";
import { costText, insteadOfManaCost, payment } from "./cost.ts";
import { deckConditionText } from "./deck.ts";
import {
  capital,
  colorNames,
  inZone,
  type Part,
  phrase,
  possessive,
  sentence,
  sentences,
  series,
  YOU,
  zoneName,
} from "./english.ts";
import { filterText } from "./filter.ts";
import { keywordText } from "./keyword.ts";
import { times } from "./quantity.ts";
import { replacementText } from "./replacement.ts";
import { effectsText, nounOf, type Scope } from "./scope.ts";

const PREGAME = {
  "any number in deck": "a deck may hold any number of cards with this name",
  "more copies in deck": "a deck may hold more cards with this name than usual",
  "more cards in deck": "a deck with this commander may hold cards that it otherwise couldn't",
  commander: "this card may be your commander",
  partner: "this card may be one of two commanders",
  companion: "this card may be your companion if your deck meets its condition",
  "start on battlefield": "if this card is in your opening hand, it may start the game on the battlefield",
  "reveal from opening hand": "you may use this card from your opening hand",
  "act at mulligan": "you may use this card from your hand whenever you could take a mulligan",
  "act in a draft": "this does something only during a draft",
  "act in a variant": "this does something only with planar cards or Contraptions, which are not played here",
} as const;

const TIMINGS = {
  instant: "when you could cast an instant",
  sorcery: "when you could cast a sorcery",
  "your turn": "during your turn",
  "as cast": "when you could begin to cast it",
} as const;

function worksIn(zone: Zone | undefined): Part {
  return zone && zone !== "battlefield" && `this works ${inZone(zone, YOU)}`;
}

function titled(name: string | undefined, text: string): string {
  return name ? `${name} — ${capital(text)}` : text;
}

function activated(ability: ActivatedAbility, scope: Scope): string {
  const { limit, timing, zone } = ability;
  const text = `${costText(ability.cost, scope)}: ${capital(bodyText(ability, scope))}`;
  const only = series([
    zone && zone !== "battlefield" && `only from ${zoneName(zone, YOU)}`,
    timing && `only ${TIMINGS[timing]}`,
    ability.if && `only if ${conditionText(ability.if, scope)}`,
    limit && phrase("only", times(limit.times, scope), limit.per === "turn" && "each turn"),
  ]);
  return sentences(
    titled(ability.name, text),
    only && `activate ${only}`,
    ability.anyPlayer && "any player may activate this",
    ability.cost.nonzeroX && "X can't be 0",
    ability.onlyOnX && `only ${colorNames(ability.onlyOnX).join(" or ")} mana may be spent on X`,
    ability.chosenColorOnly && "only mana of the chosen color may be spent on this",
    ability.ownCostOff &&
      `this costs less by ${possessive(scope.self, "mana cost")} if ${conditionText(ability.ownCostOff, scope)}`,
    ability.discount !== undefined &&
      `this costs less by ${genericMana(ability.discount, withTargets(ability.targets, scope))}`,
  );
}

function triggered(ability: TriggeredAbility, scope: Scope): string {
  const inner = afterTrigger(ability.trigger, scope);
  const isReflexive = "on" in ability.trigger && ability.trigger.on.length === 0;
  const text = phrase(
    !isReflexive && `${triggerText(ability.trigger, scope)},`,
    ability.if && `if ${conditionText(ability.if, inner)},`,
    bodyText(ability, inner),
  );
  return sentences(
    titled(ability.room ?? ability.name, text),
    ability.onlyOnce && "this triggers only once",
    ability.oncePerTurn && "this triggers only once each turn",
    "on" in ability.trigger && ability.trigger.eachCounter && "this triggers for each counter",
    ability.alwaysResolves && "this resolves even with no legal target",
    worksIn(ability.zone),
  );
}

function continuous(ability: StaticAbility, scope: Scope): string {
  const subject = nounOf(ability.affects, scope);
  const text = `${subject.text} ${predicates(subject, ability.changes, scope, false)}`;
  return sentences(
    phrase(ability.if && `as long as ${conditionText(ability.if, scope)},`, text),
    ability.defining && "this holds in every zone",
    worksIn(ability.zone),
  );
}

function castOption(option: CastOption, scope: Scope): string {
  const text = phrase(
    option.if && `if ${conditionText(option.if, scope)},`,
    "you may cast this card",
    option.faceDown && "face down",
    option.transformed && "transformed",
    option.spell?.paid && `by its ${option.spell.paid} ability`,
    option.from && `from ${zoneName(option.from, YOU)}`,
    option.timing && TIMINGS[option.timing],
    option.cost && insteadOfManaCost(option.cost, scope),
    option.aid &&
      `(you ${option.aid.by === "tap" ? "may tap" : "sacrifice"} ${filterText(option.aid.from, scope)}, whose ${option.aid.by === "tap" ? "power" : "mana value"} comes off the cost)`,
    option.extra && `if you also ${payment(option.extra, scope)}`,
  );
  return sentences(titled(option.name, text), option.exileAfter && "it is then exiled as it leaves the stack");
}

function special({ name, zone, cost, timing, effects }: SpecialAction, scope: Scope): string {
  if (name === "ignore")
    return `Any player may ${payment(cost, scope)} as a special action, to ignore that effect this turn.`;
  const offer = phrase(
    `while this is ${inZone(zone, YOU)}, you may ${payment(cost, scope)} as a special action`,
    timing && TIMINGS[timing],
  );
  return sentences(titled(name, offer), `if you do, ${effectsText(effects, scope)}`);
}

function said(ability: Exclude<Ability, { kind: "keyword" }>, scope: Scope): string {
  switch (ability.kind) {
    case "spell":
      return bodyText(ability, scope);
    case "activated":
      return activated(ability, scope);
    case "triggered":
      return triggered(ability, scope);
    case "static":
      return continuous(ability, scope);
    case "replacement":
      return sentences(replacementText(ability, scope), worksIn(ability.zone));
    case "cast option":
      return castOption(ability, scope);
    case "extra cost": {
      const price = phrase(
        ability.optional && "you may",
        payment(ability.cost, scope),
        ability.repeatable && "any number of times",
      );
      return titled(ability.optional, `as an extra cost of casting this spell, ${price}`);
    }
    case "special":
      return special(ability, scope);
    case "pregame":
      return sentences(
        phrase(PREGAME[ability.allows], ability.notIfStarting && "unless you play first"),
        ability.deck && deckConditionText(ability.deck, scope),
        ability.effects && `to do so, ${effectsText(ability.effects, scope)}`,
      );
  }
}

export function abilityText(ability: Ability, scope: Scope): string {
  if (ability.kind === "keyword") return keywordText(ability, scope);
  return sentence(said(ability, { ...scope, actor: YOU, known: undefined, targets: [], mentioned: new Set() }));
}
