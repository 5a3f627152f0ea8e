/** Declaring blockers (509). */

import { KEYWORD_RULES } from "../../cards/index.ts";
import { pickOne } from "../ask.ts";
import { isA } from "../characteristics.ts";
import { performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown, defenderOf, permanent } from "../information.ts";
import { playersFrom } from "../players.ts";
import { isProtected } from "../protection.ts";
import { sum } from "../query/amounts.ts";
import { includes } from "../query/query.ts";
import { Refusal, Unsupported } from "../refusal.ts";
import type { GameEvent, ObjectId, PlayerId } from "../state.ts";
import type { InForce, View } from "../view.ts";
import { listed, nameOf } from "../wording/names.ts";
import { attackers, combinations, creaturesOf, groupsUpTo } from "./participants.ts";

export type Block = readonly [blocker: ObjectId, attacker: ObjectId];

/** A keyword's restriction is in the subrules of that keyword. */
function restricted(view: View, what: string, { keyword, query }: InForce<unknown>): Refusal {
  if (!keyword) return new Refusal(`${what}, because of ${nameOf(view, query.context.source)}.`, "509.1b");
  const rule = KEYWORD_RULES[keyword.keyword];
  return new Refusal(`${what}, because of ${keyword.keyword}.`, rule, `${rule}b`, `${rule}c`, "509.1b");
}

export function blockObstacle(view: View, player: PlayerId, [id, attackerId]: Block): Refusal | undefined {
  const [blocker, attacker] = [permanent(view, id), permanent(view, attackerId)];
  const [name, attackerName] = [nameOf(view, id), nameOf(view, attackerId)];
  if (!blocker || !isA(blocker.characteristics, "creature") || blocker.characteristics.controller !== player)
    return new Refusal(`${name} isn't a creature that ${nameOf(view, player)} controls.`, "509.1a");
  if (blocker.object.tapped) return new Refusal(`${name} is tapped, so it can't block.`, "509.1a");
  if (attacker?.object.attacking === undefined || defenderOf(view, attacker.object.attacking) !== player)
    return new Refusal(`${attackerName} isn't attacking ${nameOf(view, player)}.`, "509.1a");
  const what = `${name} can't block ${attackerName}`;
  const ban =
    view.rulesOn(attackerId, "can't be blocked").find(({ rule, query }) => query.matches(blocker, rule.by ?? {})) ??
    view.rulesOn(id, "can't block").find(({ rule, query }) => query.matches(attacker, rule.what ?? {}));
  if (ban) return restricted(view, what, ban);
  return isProtected(view, attackerId, blocker)
    ? new Refusal(`${what}, which has protection from it.`, "702.16f", "509.1b")
    : undefined;
}

function capacity(view: View, id: ObjectId): number {
  return (
    1 +
    sum(
      view
        .rulesOn(id, "extra blocks")
        .map(({ rule }) => (rule.count === "any" ? Number.POSITIVE_INFINITY : rule.count)),
    )
  );
}

/** The restrictions that depend on the declaration as a whole. */
function wholeObstacle(view: View, blocks: readonly Block[]): Refusal | undefined {
  const byBlocker = Map.groupBy(blocks, ([id]) => id);
  const [first] = byBlocker.keys();
  const cap =
    first !== undefined &&
    view
      .rulesOn(currentOrLastKnown(view, first).characteristics.controller, "blocker limit")
      .find(({ rule }) => byBlocker.size > rule.count);
  if (cap) return restricted(view, `${byBlocker.size} creatures can't block`, cap);
  for (const [id, own] of byBlocker) {
    if (own.length > capacity(view, id) || new Set(own.map(([, attacker]) => attacker)).size < own.length)
      return new Refusal(`${nameOf(view, id)} can't block that many times.`, "509.1a");
    if (byBlocker.size === 1 && view.rulesOn(id, "can't block alone").length > 0)
      return new Refusal(`${nameOf(view, id)} can't block alone.`, "509.1b", "506.5");
  }
  for (const [attacker, { length }] of Map.groupBy(blocks, ([, id]) => id)) {
    const limit = view
      .rulesOn(attacker, "blocker count")
      .find(({ rule }) => length < (rule.min ?? 0) || length > (rule.max ?? length));
    if (limit)
      return restricted(
        view,
        `${nameOf(view, attacker)} can't be blocked by ${length === 1 ? "just one creature" : `${length} creatures`}`,
        limit,
      );
  }
  return undefined;
}

function obeyed(view: View, blocks: readonly Block[]): number {
  const byBlocker = [...Map.groupBy(blocks, ([id]) => id)].map(
    ([id, own]) =>
      view
        .rulesOn(id, "must block")
        .filter(({ rule, query }) => own.some(([, attacker]) => !rule.what || includes(query, rule.what, attacker)))
        .length,
  );
  const byAttacker = [...Map.groupBy(blocks, ([, id]) => id)].map(
    ([id, own]) => view.rulesOn(id, "must be blocked").length + view.rulesOn(id, "all must block").length * own.length,
  );
  return sum([...byBlocker, ...byAttacker]);
}

/** 509.1c: the smallest legal declarations that obey the most requirements. */
function dutiful(view: View, player: PlayerId): Block[][] {
  if (!(["must block", "must be blocked", "all must block"] as const).some((rule) => view.anyRule(rule))) return [[]];
  const able = creaturesOf(view, player)
    .flatMap(({ object: { id } }) => attackers(view).map(({ object }): Block => [id, object.id]))
    .filter((block) => !blockObstacle(view, player, block));
  const wanted = able.filter((block) => obeyed(view, [block]) > 0);
  // Any other block matters only as company for one of those.
  const helps = ([, attacker]: Block): boolean =>
    wanted.some(
      ([, other]) =>
        (other === attacker && view.rulesOn(attacker, "blocker count").some(({ rule }) => rule.min)) ||
        view.anyRule("can't block alone"),
    );
  const useful = able.filter((block) => wanted.includes(block) || helps(block));
  const choices = [...Map.groupBy(useful, ([id]) => id)].map(([id, own]) => groupsUpTo(own, capacity(view, id)));
  const all = combinations(choices)?.map((sets) => sets.flat());
  if (!all)
    throw new Unsupported(
      "There are too many possible blocks for the engine to check the blocking requirements. Use fewer creatures.",
    );
  const scored = all
    .filter((blocks) => !wholeObstacle(view, blocks))
    .map((blocks) => ({ blocks, score: obeyed(view, blocks) * 1000 - blocks.length }));
  const best = scored.reduce((most, { score }) => Math.max(most, score), 0);
  return scored.filter(({ score }) => score === best).map(({ blocks }) => blocks);
}

function inWords(view: View, blocks: readonly Block[]): string {
  return listed(
    [...Map.groupBy(blocks, ([, attacker]) => attacker)].map(
      ([attacker, own]) => `${nameOf(view, attacker)} with ${listed(own.map(([id]) => nameOf(view, id)))}`,
    ),
  );
}

export function defendingPlayers(view: View): PlayerId[] {
  const attacked = attackers(view).flatMap(({ object }) =>
    object.attacking === undefined ? [] : [defenderOf(view, object.attacking)],
  );
  return playersFrom(view.state).filter((player) => attacked.includes(player));
}

/** One defending player's blocks. Without a list, only those that must block do. */
export function declareBlocks(game: Game, player: PlayerId, given?: readonly Block[]): void {
  const { view } = game;
  const required = dutiful(view, player);
  const options = required.slice(0, 50).map((item, value) => ({ item, value, label: inWords(view, item) }));
  const blocks =
    given ?? pickOne(game, { player, rule: "509.1c", prompt: () => "Some blocks are required. Which?" }, options) ?? [];
  const obstacle =
    blocks.map((block) => blockObstacle(view, player, block)).find(Boolean) ?? wholeObstacle(view, blocks);
  if (obstacle) throw obstacle;
  if (obeyed(view, blocks) < obeyed(view, required[0] ?? []))
    throw new Refusal(
      `That disobeys a requirement. It is possible to block ${inWords(view, required[0] ?? [])}.`,
      "509.1c",
    );
  const { turn } = game.state;
  game.updateTurn({ blocks: [...turn.blocks, ...blocks], declaredBlocks: [...turn.declaredBlocks, player] });
  for (const [id, own] of Map.groupBy(blocks, ([blocker]) => blocker))
    game.updateObject(id, { blocking: own.map(([, attacker]) => attacker) });
  game.log(
    "action",
    given || blocks.length === 0 ? "509.1" : "509.1c",
    () => `${nameOf(view, player)} ${blocks.length > 0 ? `blocks ${inWords(view, blocks)}` : "doesn't block"}.`,
  );
}

/** Every defending player who hasn't declared blocks does, and the blocks take effect (509.1h). */
export function finishBlocks(game: Game): void {
  for (const player of defendingPlayers(game.view))
    if (!game.state.turn.declaredBlocks.includes(player)) declareBlocks(game, player);
  const { blocks } = game.state.turn;
  game.updateTurn({ declaring: undefined, blocks: [], declaredBlocks: [] });
  const outcomes = attackers(game.view).map(({ object: { id, attacking = game.state.turn.active } }): GameEvent => {
    const blocked = blocks.some(([, attacker]) => attacker === id);
    game.updateObject(id, { blocked });
    return { kind: blocked ? "blocked" : "unblocked", object: id, player: defenderOf(game.view, attacking) };
  });
  performEvents(game, [
    ...[...new Set(blocks.map(([id]) => id))].map((object): GameEvent => ({ kind: "block", object })),
    ...blocks.flatMap(([blocker, attacker]): GameEvent[] => [
      { kind: "block", object: blocker, source: attacker, pair: true },
      { kind: "blocked", object: attacker, source: blocker, pair: true },
    ]),
    ...outcomes,
  ]);
}
