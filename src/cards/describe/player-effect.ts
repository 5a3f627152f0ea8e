/** Effects on players and turns, adding mana among them. */

import type { ManaRider, ManaSpec, ManaType, ManaUse, PlayerEffect } from "../index.ts";
import { same } from "../same.ts";
import { amountText, multiplied } from "./amount.ts";
import { grantedText } from "./change.ts";
import { type Noun, numberWord, phrase, possessive, series, stepName } from "./english.ts";
import { afterEvents } from "./event.ts";
import { anyOf, filterText } from "./filter.ts";
import { measure } from "./quantity.ts";
import { poolOf } from "./ref.ts";
import { type Deed, type Deeds, effectsText, named, type Scope } from "./scope.ts";

function manaText(spec: ManaSpec, scope: Scope): string {
  switch (spec.mana) {
    case "listed":
      return series(
        spec.options.map((types: readonly ManaType[]): string => `{${types.join("}{")}}`),
        "or",
      );
    case "any color":
      return "one mana of any color";
    case "chosen color":
      return "one mana of the chosen color";
    case "commander color":
      return "one mana of a color in your commander's color identity";
    case "produced":
      return "one mana of a type that was just produced";
    case "color of":
      return `one mana of ${spec.each ? "each" : "any"} color among ${poolOf(spec.of, scope)}`;
    case "unspent":
      return "as much mana of each type as is unspent";
    case "cost of":
      return `mana equal to the mana cost of ${named(spec.of, scope)}`;
    case "could produce":
      return `one mana of any ${spec.colorsOnly ? "color" : "type"} that ${anyOf(spec.of, scope).text} could produce`;
  }
}

function uses({ spells, abilities, classLevel, action, other, notGeneric }: ManaUse, scope: Scope): string {
  if (notGeneric) return "on mana symbols that aren't generic";
  const allowed = [
    spells && `to cast ${filterText(spells, scope, { number: "plural", noun: "spell" })}`,
    abilities && `to activate abilities of ${filterText(abilities, scope, { number: "plural", noun: "source" })}`,
    classLevel && "to gain a Class level",
    action && `to ${action}`,
    other && "on costs that aren't for spells or abilities",
  ];
  return series(allowed, "or");
}

function riderText({ spell, effects, triggers }: ManaRider, scope: Scope): string {
  const cast = filterText(spell, scope, { number: "a", noun: "spell" });
  return `${triggers ? "when" : "if"} it is spent on ${cast}, ${effectsText(effects, afterEvents([{ event: "cast" }], scope))}`;
}

function addMana(effect: PlayerEffect & { do: "add mana" }, scope: Scope): string {
  const { times = 1, mixed, mana } = effect;
  const one = manaText(mana, scope);
  const count = times === "X" ? "X" : typeof times === "number" && numberWord(times);
  const choice = mana.mana === "listed" ? mana.options.length > 1 : mana.mana !== "chosen color";
  let text = one;
  if (times !== 1 && count && mana.mana !== "listed") text = one.replace("one", count);
  else if (times !== 1) text = `${one} ${count ? `times ${amountText(times, scope)}` : multiplied(times, scope)}`;
  const notes = series([
    times !== 1 && (mixed ? "in any combination" : choice && "all alike"),
    effect.only && `to be spent only ${uses(effect.only, scope)}`,
    effect.uncounterable && "a spell it is spent on can't be countered",
    effect.keep && `kept until ${effect.keep}`,
    effect.rider && riderText(effect.rider, scope),
  ]);
  return phrase(`add ${text}`, notes && `(${notes})`);
}

function changeLife(
  effect: PlayerEffect & { readonly do: "gain life" | "lose life" | "pay life" },
  scope: Scope,
  who: Noun,
): Deed {
  return { who, does: effect.do.replace("life", (): string => measure(effect.amount, "life", scope)) };
}

function winOrLose(effect: PlayerEffect & { readonly do: "win" | "lose" }, _scope: Scope, who: Noun): Deed {
  return { who, does: `${effect.do} the game` };
}

export const PLAYER_DEEDS: Deeds<PlayerEffect> = {
  "gain life": changeLife,
  "lose life": changeLife,
  "pay life": changeLife,
  "set life": (effect, scope, who): Deed => ({
    who,
    does: `set ${possessive(scope.actor, "life total")} to ${amountText(effect.amount, scope)}`,
  }),
  "exchange life": (effect, scope, who): Deed => ({
    who,
    does: effect.stat
      ? `exchange ${possessive(scope.actor, "life total")} with the ${effect.stat} of ${named(effect.with, scope)}`
      : phrase("exchange life totals", !same(effect.who, effect.with) && `with ${named(effect.with, scope)}`),
  }),
  "add mana": (effect, scope, who): Deed => ({ who, does: addMana(effect, scope) }),
  win: winOrLose,
  lose: winOrLose,
  "extra turn": ({ atStart }, scope, who): Deed => ({
    who,
    does: phrase("take an extra turn after this one", atStart && `(in that turn: ${effectsText(atStart, scope)})`),
  }),
  "skip turn": (_effect, scope, who): Deed => ({ who, does: `skip ${possessive(scope.actor, "next turn")}` }),
  "become monarch": (_effect, _scope, who): Deed => ({ who, does: "become the monarch" }),
  "skip step": (effect, scope, who): Deed => ({
    who,
    does: `skip ${possessive(scope.actor, `next ${effect.step === "beginning of combat" ? "combat phase" : stepName(effect.step)}`)}`,
  }),
  "extra combat": (effect, scope, who): Deed => ({
    who,
    does: phrase(
      "add a combat phase",
      effect.main && "and then a main phase",
      "after this phase",
      effect.atStart && `(at the beginning of that combat, ${effectsText(effect.atStart, scope)})`,
    ),
  }),
  "speed up": (_effect, scope, who): Deed => ({ who, does: `increase ${possessive(scope.actor, "speed")} by 1` }),
  "control turn": (effect, _scope, who): Deed => ({
    who,
    does: phrase(
      "be controlled by you during their next turn",
      effect.extraTurn && "(and takes an extra turn after it)",
    ),
  }),
  "take initiative": (_effect, _scope, who): Deed => ({ who, does: "take the initiative" }),
  "redistribute life": (_effect, _scope, who): Deed => ({ who, does: "redistribute the life totals of any players" }),
  "extra steps": (effect, scope, who): Deed => ({
    who,
    does: phrase(
      effect.who ? "get" : "add",
      `another ${series(effect.steps)} step after this ${effect.after}`,
      effect.times !== undefined && multiplied(effect.times, scope),
    ),
  }),
  "draw game": (): Deed => "the game is a draw",
  subgame: (effect, scope): Deed =>
    `play a subgame, after which each player who didn't win it does this: ${effectsText(effect.losers, { ...scope, actor: { text: "they", plural: true } })}`,
  "store rolls": ({ dice }, scope, who): Deed => ({
    who,
    does: dice
      ? `roll ${dice.count} d${dice.sides} and store the results on ${scope.self.text}`
      : `reroll any of the results stored on ${scope.self.text}`,
  }),
  "end turn": (_effect, _scope, who): Deed => ({ who, does: "end the turn" }),
  "end combat": (_effect, _scope, who): Deed => ({ who, does: "end the combat phase" }),
  restart: (effect, scope, who): Deed => ({ who, does: `restart the game, without ${named(effect.except, scope)}` }),
  "open attraction": (_effect, _scope, who): Deed => ({ who, does: "open an Attraction" }),
  "visit attractions": (_effect, scope, who): Deed => ({
    who,
    does: `roll to visit ${possessive(scope.actor, "Attractions")}`,
  }),
  "set time": (effect, _scope, who): Deed => ({ who, does: `make it ${effect.to}` }),
  emblem: (effect, scope, who): Deed => ({
    who,
    does: `get an emblem with ${grantedText(effect.abilities, scope, "this emblem")}`,
  }),
};
