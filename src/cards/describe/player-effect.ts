/** Effects on players and turns, adding mana among them. */

import type { ManaRider, ManaSpec, ManaType, ManaUse, PlayerEffect } from "../index.ts";
import { amountText, multiplied } from "./amount.ts";
import { grantedText } from "./change.ts";
import { numberWord, phrase, possessive, series, stepName } from "./english.ts";
import { afterEvents } from "./event.ts";
import { anyOf, filterText } from "./filter.ts";
import { measure } from "./quantity.ts";
import { poolOf } from "./ref.ts";
import { effectsText, named, type Scope } from "./scope.ts";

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
    case "could produce":
      return `one mana of any ${spec.colorsOnly ? "color" : "type"} that ${anyOf(spec.of, scope).text} could produce`;
  }
}

function uses({ spells, abilities, other }: ManaUse, scope: Scope): string {
  const allowed = [
    spells && `to cast ${filterText(spells, scope, { number: "plural", noun: "spell" })}`,
    abilities && `to activate abilities of ${filterText(abilities, scope, { number: "plural", noun: "source" })}`,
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

/** What the actor does, with the verb in its bare form. */
export function playerEffectText(effect: PlayerEffect, scope: Scope): string {
  switch (effect.do) {
    case "gain life":
    case "lose life":
    case "pay life":
      return effect.do.replace("life", (): string => measure(effect.amount, "life", scope));
    case "set life":
      return `set ${possessive(scope.actor, "life total")} to ${amountText(effect.amount, scope)}`;
    case "exchange life":
      return `exchange life totals with ${named(effect.with, scope)}`;
    case "add mana":
      return addMana(effect, scope);
    case "win":
    case "lose":
      return `${effect.do} the game`;
    case "extra turn":
      return "take an extra turn after this one";
    case "skip turn":
      return `skip ${possessive(scope.actor, "next turn")}`;
    case "become monarch":
      return "become the monarch";
    case "skip step":
      return `skip ${possessive(scope.actor, `next ${stepName(effect.step)}`)}`;
    case "extra combat":
      return phrase("add a combat phase", effect.main && "and then a main phase", "after this phase");
    case "speed up":
      return `increase ${possessive(scope.actor, "speed")} by 1`;
    case "control turn":
      return phrase(
        "be controlled by you during their next turn",
        effect.extraTurn && "(and takes an extra turn after it)",
      );
    case "end turn":
      return "end the turn";
    case "set time":
      return `make it ${effect.to}`;
    case "emblem":
      return `get an emblem with ${grantedText(effect.abilities, scope, "this emblem")}`;
  }
}
