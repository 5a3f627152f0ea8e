/** The text of an instant or sorcery: its instructions, and the abilities that stand beside them (113.3a). */

import type { Ability, Body, Condition, EventPattern } from "../../cards/index.ts";
import { awakened, giftAbilities, givingFirst } from "../../cards/keywords/around-text.ts";
import { afterAdditionalCost, type Discourse } from "../binding/discourse.ts";
import { gift } from "../grammar/abilities/keywords.ts";
import { manaCost, number } from "../grammar/nouns/numbers.ts";
import { phrase } from "../parser/combinators.ts";
import { both, matches, negated } from "../terms/conditions.ts";
import { isRef } from "../terms/references.ts";
import { rewritten } from "../terms/search.ts";
import { cloven, mayInstruct, overloaded, uncloven } from "../words/spell-text.ts";
import type { Line } from "../words/tokens.ts";
import type { LineReader } from "./line-reader.ts";

function isOwnEvent({ event, object, to, from }: EventPattern): boolean {
  return object?.is === "self" && to !== "battlefield" && from !== "battlefield" && event !== "damage";
}

/** Anything that would need the battlefield is an instruction instead. */
function worksOnSpell(ability: Ability): boolean {
  switch (ability.kind) {
    case "activated":
    case "static":
      return ability.zone !== undefined || (ability.kind === "static" && ability.defining === true);
    case "triggered":
      return ability.zone !== undefined || ("on" in ability.trigger && ability.trigger.on.every(isOwnEvent));
    case "replacement":
      return isOwnEvent(ability.on);
    default:
      return true;
  }
}

/** One body that is either of two, by a cost that was or wasn't paid. */
function eitherText(paid: Condition, changed: Body, usual: Body): Body | undefined {
  if (changed.modes || usual.modes) return undefined;
  const offset = usual.targets?.length ?? 0;
  const { effects, targets = [] } = rewritten("body", changed, {
    ref: (ref, inside) => (isRef(ref, "target") ? { ref: "target", index: ref.index + offset } : inside(ref)),
  });
  return {
    targets: [
      ...(usual.targets ?? []).map((spec) => ({ ...spec, if: both(negated(paid), spec.if) })),
      ...targets.map((spec) => ({ ...spec, if: both(paid, spec.if) })),
    ],
    effects: [{ do: "if", condition: paid, then: effects, otherwise: usual.effects }],
  };
}

function readInstructions(
  reader: LineReader,
  text: Line,
  from: Discourse,
  others: readonly Ability[],
): Body | undefined {
  const body = (line: Line): Body | undefined => reader.require(reader.grammar.body, line, from);
  const paid = others
    .map((one) => (one.kind === "keyword" ? one.keyword : undefined))
    .find((name) => name === "overload" || name === "cleave");
  if (paid === undefined) return body(text);
  const usual = body(paid === "cleave" ? uncloven(text) : text);
  const changed = usual && body(paid === "cleave" ? cloven(text) : overloaded(text));
  const whole = changed && eitherText(matches("self", { paid }), changed, usual);
  if (changed && !whole) reader.unread.push(paid);
  return whole;
}

const awaken = phrase`awaken ${number} — ${manaCost}`((amount, mana) => ({ amount, mana }));

export function readSpell(reader: LineReader, lines: readonly Line[]): Ability[] {
  const [first = [], ...others] = lines;
  const given = reader.recognise(gift, first);
  if (!given) return readLines(reader, lines);
  const rest = readLines(reader, others).map((one) => (one.kind === "spell" ? givingFirst(one, given) : one));
  return [...reader.from([first], giftAbilities()), ...rest];
}

function readLines(reader: LineReader, lines: readonly Line[]): Ability[] {
  const abilities: Ability[] = [];
  const instructions: Line[] = [];
  let from = reader.start;
  let place = 0;
  const last = reader.recognise(awaken, lines.at(-1) ?? []);
  for (const line of last ? lines.slice(0, -1) : lines) {
    const reading = reader.attempt(reader.grammar.ability, line);
    if (reading.ok && reading.value.every(worksOnSpell)) {
      abilities.push(...reader.from([line], reading.value));
      if (reading.value.some(({ kind }) => kind === "extra cost")) from = afterAdditionalCost(from, reading.after);
    } else if (!reading.ok && !mayInstruct(line)) {
      reader.unread.push(reading.unread);
    } else {
      if (instructions.length === 0) place = abilities.length;
      instructions.push(line);
    }
  }
  const body = instructions.length > 0 ? readInstructions(reader, instructions.flat(), from, abilities) : undefined;
  if (last)
    abilities.push(
      ...reader.from(lines.slice(-1), [{ kind: "cast option", name: "awaken", cost: { mana: last.mana } }]),
    );
  if (!body) return abilities;
  const spell: Ability = { kind: "spell", ...(last ? awakened(body, last.amount) : body) };
  return abilities.toSpliced(place, 0, ...reader.from(instructions, [spell]));
}
