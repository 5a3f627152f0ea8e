/** Sentences that open with "for each". */

import type { Amount, Effect } from "../../../cards/index.ts";
import { same } from "../../../cards/same.ts";
import { mention, type Thing } from "../../binding/discourse.ts";
import { type Context, map, oneOf, type Parser, phrase, saveName, use } from "../../parser/combinators.ts";
import { all, isListable } from "../../terms/filters.ts";
import { contains, field, holds } from "../../terms/search.ts";
import { each } from "../nouns/amounts.ts";
import { times } from "../nouns/numbers.ts";
import { playersWho } from "../nouns/such-players.ts";
import { described, things } from "../nouns/things.ts";
import type { Effects, Instruction } from "../verbs/deeds.ts";

const item: Parser<Thing> = map(
  oneOf<Thing>(
    map(described, ({ filter }) => (isListable(filter) ? { ref: all(filter), sort: "object", filter } : undefined)),
    phrase`of ${things}`((thing) => thing),
    phrase`opponent`(() => ({ ref: "each opponent", sort: "player" })),
    phrase`player`(() => ({ ref: "each player", sort: "player" })),
    map(playersWho, (ref) => ({ ref, sort: "player" })),
  ),
  (thing, c) => {
    if (c.scope.mentions.some(({ ref }) => ref === "each")) return undefined;
    c.scope = mention(c.scope, { ...thing, ref: "each", plural: false });
    return thing;
  },
);

function only(effects: Effects): Effect | undefined {
  return effects.length === 1 ? effects[0] : undefined;
}

/** Tokens, cards and life that don't depend on the item come all at once. */
function multiplied(effect: Effect, many: Amount): Effect | undefined {
  if (holds(effect, "each")) return undefined;
  if (effect.do === "add counters" && effect.amount !== "divided" && !holds(effect, "chosen"))
    return { ...effect, amount: times(effect.amount, many) };
  if (effect.do === "add mana" && effect.mana.mana === "listed" && effect.mana.options.length === 1)
    return { ...effect, times: times(effect.times ?? 1, many) };
  const [boost, other] = effect.do === "apply" ? effect.changes : [];
  if (effect.do === "apply" && boost?.change === "boost" && !other)
    return {
      ...effect,
      changes: [{ ...boost, power: times(boost.power, many), toughness: times(boost.toughness, many) }],
    };
  if (effect.do === "create" && !effect.also) return { ...effect, count: times(effect.count ?? 1, many) };
  if (effect.do === "draw") return { ...effect, count: times(effect.count, many) };
  return effect.do === "gain life" || effect.do === "lose life"
    ? { ...effect, amount: times(effect.amount, many) }
    : undefined;
}

/** The number is worked out once, before any of them. */
function allMultiplied(c: Context, effects: Effects, many: Amount): Effects | undefined {
  const as = `${saveName(c)}n`;
  const scaled = effects.map((effect) =>
    effect.do === "select" && !holds(effect, "each") && field(effect.what, "ref") !== "chosen"
      ? effect
      : multiplied(effect, { amount: "saved", name: as }),
  );
  return scaled.every((effect) => effect !== undefined) ? [{ do: "note", amount: many, as }, ...scaled] : undefined;
}

/** In "for each Elf sacrificed this way, that creature gets +1/+1", the creature isn't the Elf, which is gone. */
function changesDeparted({ filter }: Thing, effects: Effects, { before }: Context): boolean {
  const gone = [before.done.sacrificed, before.done.destroyed].some((done) => done && holds(filter, done.ref));
  return gone && contains(effects, (part) => field(part, "to") === "each" || field(part, "on") === "each");
}

/** "For each opponent, tap up to one target creature that player controls": any number, one for each. */
function oneTargetEach(c: Context, { ref: players }: Thing, effects: Effects): Effects | undefined {
  const index = c.before.targets.length;
  const [spec, other] = c.scope.targets.slice(index);
  const isPlain = spec?.min === 0 && spec.count === undefined && !spec.players && !spec.group && !other;
  if (!isPlain || (players !== "each opponent" && players !== "each player") || spec.objects?.controller !== "each")
    return undefined;
  const objects = { ...spec.objects, controller: players } as const;
  const readsOne = (part: unknown): boolean => field(field(part, "of"), "ref") === "target";
  if (holds([objects, effects], "each") || contains(effects, readsOne)) return undefined;
  const targets = [
    ...c.before.targets,
    { ...spec, objects, min: undefined, count: "any", group: "one for each player" } as const,
  ];
  const mentions = c.scope.mentions.filter(({ ref }) => !holds(ref, "each"));
  const several = (thing: Thing): Thing => (c.before.mentions.includes(thing) ? thing : { ...thing, plural: true });
  const done = Object.fromEntries(
    Object.entries(c.scope.done).map(([how, thing]) => [how, c.before.done[how] === thing ? thing : several(thing)]),
  );
  c.scope = { ...c.scope, targets, done, mentions: mentions.map(several) };
  return effects;
}

const inner = use("clauses");

export const forEach: Instruction = oneOf<Effects>(
  phrase`for each ${item} , ${inner}`((thing, effects, c) => {
    if (holds(c.scope.targets, "each")) return oneTargetEach(c, thing, effects);
    if (changesDeparted(thing, effects, c)) return undefined;
    const one = only(effects);
    const kept = c.scope.mentions
      .filter(({ ref }) => !holds(ref, "each"))
      .map((old) => (same(old.ref, c.scope.done.created?.ref) ? { ...old, plural: true } : old));
    c.scope = { ...c.scope, mentions: kept };
    const all = allMultiplied(c, effects, { amount: "count", of: thing.ref });
    if (all) return all;
    if (one?.do === "create" && one.token.token === "copy" && one.token.of === "each") {
      const copies: Effect = { ...one, token: { ...one.token, of: thing.ref } };
      if (!holds(copies, "each")) return [copies];
    }
    c.scope = { ...c.scope, mentions: [], done: {}, thatMuch: undefined };
    // Copies of cards are all made first, so that they can be cast in any order.
    const [first, second, third] = effects;
    if (first?.do === "copy" && first.what === "each" && second?.do === "cast" && !third && !holds(second, "each"))
      return [{ ...first, what: thing.ref }, second];
    // 608.2f: one action on several objects is taken on all at once.
    const together = effects.filter((effect) => !/^(select|note)$/.test(effect.do)).length === 1 || undefined;
    return holds(effects, "each") ? [{ do: "for each", of: thing.ref, effects, together }] : undefined;
  }),
  phrase`for each ${each} , ${inner}`((many, effects, c) => allMultiplied(c, effects, many)),
);
