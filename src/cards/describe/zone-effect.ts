/** Effects that move cards or make tokens. */

import type { Amount, Arrival, TokenSpec, ZoneEffect } from "../index.ts";
import { exceptions, grantedText, predicates } from "./change.ts";
import { colorNames, type Noun, ordinal, type Part, phrase, possessive, series, zoneName } from "./english.ts";
import { anyOf, filterText } from "./filter.ts";
import { quantity, quantityOf } from "./quantity.ts";
import { groupText, isSeveral } from "./ref.ts";
import { type Deed, type Deeds, named, nounOf, type Scope } from "./scope.ts";

function arrival(how: Arrival, scope: Scope): Part[] {
  const counters = (how.counters ?? []).map(({ counter, amount }: NonNullable<Arrival["counters"]>[number]): string =>
    quantity(amount, `${counter} counter`, scope),
  );
  return [
    series([
      how.tapped && "tapped",
      how.attacking && phrase("attacking", how.attackingWhom && anyOf(how.attackingWhom, scope).text),
      how.blocking && `blocking ${named(how.blocking, scope)}`,
      how.transformed && "transformed",
      how.faceDown &&
        phrase("face down", how.faceDownAs && `(where it ${predicates({ text: "it" }, how.faceDownAs, scope, false)})`),
      how.attachedTo && `attached to ${named(how.attachedTo, scope)}`,
    ]),
    counters.length > 0 && `with ${series(counters)}`,
  ];
}

function destination({ to, position }: ZoneEffect & { do: "move" }, owner: Noun): string {
  const zone = zoneName(to, owner);
  if (to === "battlefield") return `onto ${zone}`;
  if (position === undefined) return `${to === "library" ? "on top of" : "into"} ${zone}`;
  if (typeof position === "number") return `into ${zone} ${ordinal(position)} from the top`;
  return `on the ${position === "either" ? "top or bottom" : position} of ${zone}`;
}

function move(effect: ZoneEffect & { do: "move" }, scope: Scope): string {
  const { controller } = effect;
  const owner = isSeveral(effect.what, scope) ? { text: "their owner" } : { text: "its owner" };
  const what = named(effect.what, scope);
  return phrase(
    effect.to === "exile" ? `exile ${what}` : `put ${what} ${destination(effect, owner)}`,
    controller && `under ${possessive(controller === "owner" ? owner : nounOf(controller, scope), "control")}`,
    ...arrival(effect, scope),
    effect.randomOrder && "in a random order",
    effect.untilNewMonarch && "until an opponent becomes the monarch",
    effect.untilSelfLeaves &&
      `until ${effect.keeper ? named(effect.keeper, scope) : scope.self.text} leaves the battlefield`,
  );
}

function token(spec: TokenSpec, one: boolean, scope: Scope): string {
  const noun = one ? "token" : "tokens";
  if (spec.token === "predefined") return `${spec.name} ${noun}`;
  if (spec.token === "copy") return phrase(`${noun} copying ${named(spec.of, scope)}`, exceptions(spec.except, scope));
  const { face } = spec;
  return phrase(
    face.power !== undefined && `${face.power}/${face.toughness}`,
    ...face.supertypes,
    series(colorNames(face.colors)) || "colorless",
    ...face.subtypes,
    ...face.types,
    noun,
    face.name && `named ${face.name}`,
    face.manaCost && `with mana cost ${face.manaCost}`,
    face.loyalty !== undefined && `with loyalty ${face.loyalty}`,
    face.defense !== undefined && `with defense ${face.defense}`,
    face.abilities.length > 0 && `with ${grantedText(face.abilities, scope, "this token")}`,
    exceptions(spec.except, scope),
  );
}

export function tokensText(spec: TokenSpec, count: Amount, scope: Scope): string {
  return quantityOf(count, (one: boolean): string => token(spec, one, scope), scope);
}

function drawOrMill(effect: ZoneEffect & { readonly do: "draw" | "mill" }, scope: Scope, who: Noun): Deed {
  return { who, does: `${effect.do} ${quantity(effect.count, "card", scope)}` };
}

export const ZONE_DEEDS: Deeds<ZoneEffect> = {
  move: (effect, scope, who): Deed => ({ who, does: move(effect, scope) }),
  meld: (effect, scope, who): Deed => ({
    who,
    does: phrase(`meld ${named(effect.what, scope)} into ${effect.into}`, ...arrival(effect, scope)),
  }),
  destroy: (effect, scope, who): Deed => ({
    who,
    does: phrase(`destroy ${named(effect.what, scope)}`, effect.noRegeneration && "(with no regeneration)"),
  }),
  discard: (effect, scope, who): Deed => ({
    who,
    does: `discard ${named(effect.what, scope)
      .replace(` in ${possessive(scope.actor, "hand")}`, "")
      .replace(/^each card$/, possessive(scope.actor, "hand"))}`,
  }),
  sacrifice: (effect, scope, who): Deed => ({
    who,
    does: phrase(`sacrifice ${named(effect.what, scope)}`, effect.name && `(to ${effect.name} it)`),
  }),
  reveal: (effect, scope, who): Deed => ({ who, does: `reveal ${named(effect.what, scope)}` }),
  look: (effect, scope, who): Deed => ({ who, does: `look at ${named(effect.what, scope)}` }),
  draw: drawOrMill,
  mill: drawOrMill,
  search(effect, scope, who): Deed {
    const zones = possessive(
      effect.of ? nounOf(effect.of, scope) : scope.actor,
      series(["library", ...(effect.also ?? [])]),
    );
    const card = (one: boolean): string =>
      filterText(effect.filter, scope, { number: one ? "bare" : "plural", noun: "card" });
    return {
      who,
      does: phrase(
        `search ${zones} for ${quantityOf(effect.count, card, scope, effect.upTo)}`,
        effect.sharing && `that share a ${effect.sharing}`,
        groupText(effect, scope),
      ),
    };
  },
  "bring in": (effect, scope, who): Deed => ({
    who,
    does: `${effect.revealed ? "reveal and " : ""}put ${filterText(effect.filter, scope, { number: "a", noun: "card" })} from outside the game ${effect.toLibrary ? `on top of ${possessive(scope.actor, "library")}` : `into ${possessive(scope.actor, "hand")}`}`,
  }),
  shuffle: ({ of }, scope, who): Deed => ({
    who,
    does: `shuffle ${possessive(of ? nounOf(of, scope) : scope.actor, "library")}`,
  }),
  create(effect, scope, who): Deed {
    const tokens = series(
      [effect, ...(effect.also ?? [])].map((kind): string => tokensText(kind.token, kind.count ?? 1, scope)),
    );
    const how = phrase(...arrival(effect, scope));
    return { who, does: phrase(`create ${tokens}`, how && `(entering ${how})`) };
  },
};
