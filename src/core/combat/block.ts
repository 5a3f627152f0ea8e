/** Declaring blockers (509). */

import type { Keyword } from "../../cards/index.ts";
import { KEYWORD_RULES } from "../../cards/index.ts";
import { same } from "../../cards/same.ts";
import { isA } from "../characteristics.ts";
import { performEvents } from "../events/perform-events.ts";
import type { Game } from "../game.ts";
import { bandOf, currentOrLastKnown, defenderOf, permanent } from "../information.ts";
import { areOpponents, playersFrom, primaryActivePlayer, primaryOf } from "../players.ts";
import { isProtected } from "../protection.ts";
import { sum } from "../query/amounts.ts";
import { includes } from "../query/query.ts";
import { Refusal } from "../refusal.ts";
import type { GameEvent, ObjectId, PlayerId } from "../state.ts";
import type { InForce, RuleNamed, View } from "../view.ts";
import { listed, nameOf } from "../wording/names.ts";
import * as phrases from "../wording/phrases/combat.ts";
import * as prompts from "../wording/prompts/combat.ts";
import * as refusals from "../wording/refusals/combat.ts";
import * as story from "../wording/story/combat.ts";
import { requireCompany } from "./company.ts";
import { lockedIn, payToDeclare } from "./costs.ts";
import { attackers, creaturesOfTeam } from "./participants.ts";
import { chooseRequired } from "./requirements/choose.ts";
import { byCreature, type Combat, type Disobeyed, disobeyed, obeyed, remembered } from "./requirements/declaration.ts";
import { betterDeclaration } from "./requirements/solve.ts";

export type Block = readonly [blocker: ObjectId, attacker: ObjectId];

/** A keyword's restriction is in the subrules of that keyword. */
function restricted(view: View, what: string, { keyword, query }: InForce<unknown>): Refusal {
  if (!keyword) return new Refusal(refusals.restrictedBy(view, what, query.context.source), "509.1b");
  const rule = KEYWORD_RULES[keyword.keyword];
  return new Refusal(refusals.restrictedByKeyword(what, keyword.keyword), rule, `${rule}b`, `${rule}c`, "509.1b");
}

export function blockObstacle(view: View, player: PlayerId, [id, attackerId]: Block): Refusal | undefined {
  const [blocker, attacker] = [permanent(view, id), permanent(view, attackerId)];
  const [name, attackerName] = [nameOf(view, id), nameOf(view, attackerId)];
  if (
    !blocker ||
    !isA(blocker.characteristics, "creature") ||
    isA(blocker.characteristics, "battle") ||
    areOpponents(view.state, blocker.characteristics.controller, player)
  )
    return new Refusal(refusals.blockerNotControlled(view, name, player), "509.1a");
  if (blocker.object.tapped && view.rulesOn(id, "blocks while tapped").length === 0)
    return new Refusal(refusals.blockerTapped(name), "509.1a");
  if (
    attacker?.object.attacking === undefined ||
    areOpponents(view.state, defenderOf(view, attacker.object.attacking), player)
  )
    return new Refusal(refusals.notAttackingPlayer(view, attackerName, player), "509.1a");
  const what = refusals.cannotBlock(name, attackerName);
  const isIgnored = (evasion: Keyword | undefined): boolean =>
    view
      .rulesOn(id, "blocks despite")
      .some(({ rule }) => rule.keyword === evasion?.keyword && (!rule.land || same(rule.land, evasion.filter)));
  const ban =
    view
      .rulesOn(attackerId, "can't be blocked")
      .find(({ rule, query, keyword }) => query.matches(blocker, rule.by ?? {}) && !isIgnored(keyword)) ??
    view.rulesOn(id, "can't block").find(({ rule, query }) => query.matches(attacker, rule.what ?? {}));
  if (ban) return restricted(view, what, ban);
  return isProtected(view, attackerId, blocker)
    ? new Refusal(refusals.attackerHasProtection(what), "702.16f", "509.1b")
    : undefined;
}

/** 509.1d: the costs for this creature to block these attackers. */
function tolls(view: View, id: ObjectId, blocked: readonly ObjectId[]): InForce<RuleNamed<"block cost">>[] {
  return view
    .rulesOn(id, "block cost")
    .filter(({ rule, query }) =>
      blocked.some((attacker) => query.matches(currentOrLastKnown(view, attacker), rule.what ?? {})),
    );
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

/** 509.1b, 509.1c: the restrictions and requirements on the block of this player's team (805.10d). */
function blockTerms(view: View, player: PlayerId): Combat<ObjectId> {
  const attacking = attackers(view).map(({ object }) => object.id);
  const anyRequired = (["must block", "must be blocked", "all must block"] as const).some((rule) => view.anyRule(rule));
  const lures = attacking.flatMap((id) => view.rulesOn(id, "all must block").map(() => [id]));
  return {
    possible: (anyRequired ? creaturesOfTeam(view, player) : [])
      .flatMap(({ object }) => attacking.map((attacker): Block => [object.id, attacker]))
      .filter((block) => !blockObstacle(view, player, block) && tolls(view, block[0], [block[1]]).length === 0),
    limits: view.rulesOn(player, "blocker limit").map(({ rule }) => ({ most: rule.count, covers: () => true })),
    creature: remembered((id) => ({
      capacity: capacity(view, id),
      cantAlone: view.rulesOn(id, "can't block alone").length > 0,
      requirements: [
        ...lures,
        ...view
          .rulesOn(id, "must block")
          .map(({ rule, query }) => attacking.filter((attacker) => !rule.what || includes(query, rule.what, attacker))),
      ],
    })),
    opposed: remembered((id) => {
      const counts = view.rulesOn(id, "blocker count").map(({ rule }) => rule);
      return {
        least: Math.max(0, ...counts.map(({ min }) => min ?? 0)),
        most: Math.min(...counts.flatMap(({ max }) => max ?? [])),
        requirements: view.rulesOn(id, "must be blocked").length,
      };
    }),
  };
}

/** The refusal for a restriction that the declaration as a whole disobeys. */
function wholeObstacle(view: View, player: PlayerId, broken: Disobeyed): Refusal | undefined {
  switch (broken.restriction) {
    case "capacity":
      return new Refusal(refusals.tooManyBlocks(view, broken.creature), "509.1a");
    case "alone":
      return new Refusal(refusals.cannotBlockAlone(view, broken.creature), "509.1b", "506.5");
    case "limit": {
      const limit = view.rulesOn(player, "blocker limit")[broken.limit];
      return limit && restricted(view, refusals.tooManyBlockers(broken.count), limit);
    }
    case "count": {
      const { opposed, count } = broken;
      const limit = view
        .rulesOn(opposed, "blocker count")
        .find(({ rule }) => count < (rule.min ?? 0) || count > (rule.max ?? count));
      const by = count === 1 ? phrases.justOneCreature() : phrases.severalCreatures(count);
      return limit && restricted(view, refusals.wrongNumberOfBlockers(view, opposed, by), limit);
    }
  }
}

function inWords(view: View, blocks: readonly Block[], join: (parts: string[]) => string = listed): string {
  return join(
    [...Map.groupBy(blocks, ([, attacker]) => attacker)].map(([attacker, own]) =>
      phrases.blocksOn(view, attacker, own),
    ),
  );
}

/** The players who declare blockers, in order: each player who is attacked, or the primary player of their team. */
export function defendingPlayers(view: View): PlayerId[] {
  const attacked = attackers(view).flatMap(({ object }) =>
    object.attacking === undefined ? [] : [primaryOf(view.state, defenderOf(view, object.attacking))],
  );
  return playersFrom(view.state).filter((player) => attacked.includes(player));
}

/** Declares one defending player's blocks. If none are given, only the creatures that must block are declared. */
export function declareBlocks(game: Game, player: PlayerId, given?: readonly Block[]): void {
  const { view } = game;
  const combat = blockTerms(view, player);
  const asking = { player, forTeam: true, rule: "509.1c", prompt: prompts.whichRequiredBlock };
  const blocks = given ?? chooseRequired(game, combat, asking, (way) => inWords(view, way));
  const broken = disobeyed(combat, blocks);
  const obstacle =
    blocks.map((block) => blockObstacle(view, player, block)).find(Boolean) ??
    (broken && wholeObstacle(view, player, broken));
  if (obstacle) throw obstacle;
  const better = betterDeclaration(combat, obeyed(combat, blocks));
  requireCompany(view, "blocks only with", blocks, better);
  if (better) throw new Refusal(refusals.blockRequirementBroken(inWords(view, better)), "509.1c");
  game.log("action", given || blocks.length === 0 ? "509.1" : "509.1c", () =>
    story.blocks(view, player, blocks, inWords(view, blocks, phrases.inGroups)),
  );
  const chosen = [...byCreature(blocks)].map(([id, own]) => [id, own.map(([, attacker]) => attacker)] as const);
  payToDeclare(
    game,
    chosen.flatMap(([id, blocked]) =>
      tolls(view, id, blocked).map((toll) => lockedIn(currentOrLastKnown(view, id).characteristics.controller, toll)),
    ),
  );
  for (const [id, blocked] of chosen) startBlocking(game, id, blocked);
  game.updateTurn({ declaredBlocks: [...game.state.turn.declaredBlocks, player] });
}

/** 509.1g, 702.22h: a creature that is still there once costs are paid blocks its attackers, and the rest of their bands. */
function startBlocking(game: Game, id: ObjectId, chosen: readonly ObjectId[]): void {
  if (!permanent(game.view, id)) return;
  const blocking = [...new Set(chosen.flatMap((attacker) => bandOf(game.state, attacker)))];
  game.updateObject(id, { blocking });
  game.updateTurn({ blocks: [...game.state.turn.blocks, ...blocking.map((attacker): Block => [id, attacker])] });
  if (blocking.length > chosen.length)
    game.log("event", "702.22h", () => story.blocksWholeBand(game.view, id, blocking));
}

/**
 * Has each defending player who hasn't yet declared blocks declare them, and then makes all blocks take effect
 * (509.1h).
 */
export function finishBlocks(game: Game): void {
  for (const player of defendingPlayers(game.view))
    if (!game.state.turn.declaredBlocks.includes(player)) declareBlocks(game, player);
  const { blocks } = game.state.turn;
  game.updateTurn({ declaring: undefined, blocks: [], declaredBlocks: [] });
  const outcomes = attackers(game.view).flatMap(
    ({ object: { id, attacking = primaryActivePlayer(game.state) } }): GameEvent[] => {
      // An effect may have made the attacker blocked before blockers were declared.
      if (game.state.objects[id]?.blocked) return [];
      const blocked = blocks.some(([, attacker]) => attacker === id);
      game.updateObject(id, { blocked });
      return [{ kind: blocked ? "blocked" : "unblocked", object: id, player: defenderOf(game.view, attacking) }];
    },
  );
  performEvents(game, [
    ...[...new Set(blocks.map(([id]) => id))].map((object): GameEvent => ({ kind: "block", object })),
    ...blocks.flatMap(([blocker, attacker]): GameEvent[] => [
      { kind: "block", object: blocker, source: attacker, pair: true },
      { kind: "blocked", object: attacker, source: blocker, pair: true },
    ]),
    ...outcomes,
  ]);
}
