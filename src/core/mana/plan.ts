/**
 * Finds mana abilities to activate so that a cost can be paid (601.2g). It activates them one after another in a what-if,
 * the most obvious first, each paid for from the pool. After its first dead end it measures the sources, and from then on
 * leaves out whatever can't lead to a payment. It says that there is no payment only when it has ruled them all out.
 */

import type { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import { playerAt } from "../players.ts";
import type { Reply } from "../question.ts";
import { Unsupported } from "../refusal.ts";
import type { Mana, ObjectId, State } from "../state.ts";
import { View } from "../view.ts";
import * as refusals from "../wording/refusals/mana.ts";
import { isSpendable, kindOf, type Matching, matchUnits, type Need, type Purpose, spendable, unitOf } from "./pool.ts";
import { isCostly, likenessOf, type ManaSource, manaSources, objectsInReach, singledOut } from "./sources.ts";
import { repliesFor, tryActivating } from "./trial.ts";
import { mightPay, type Use } from "./within-reach.ts";
import { measureYields, type Yield } from "./yields.ts";

export interface Activation {
  readonly source: ManaSource;
  readonly replies: readonly Reply[];
}

interface Move extends Activation {
  readonly state: State;
  /** Whether this activation brought the pool no closer to the cost, and only makes another activation possible. */
  readonly indirect: boolean;
}

/** How many times a source may be activated in one search. */
type Allowance = (source: ManaSource) => number;

const MAX_TRIALS = 2500;

function fromPool(state: State, need: Need): Matching {
  const units = spendable(state, need).map((mana) => unitOf(mana, need.purpose));
  return matchUnits(units, need.symbols);
}

const lacking = ({ specific, generic }: Matching): number => specific.length + generic;

function timesUsed(moves: readonly Move[], { id }: ManaSource): number {
  return moves.filter(({ source }) => source.id === id).length;
}

/** A key that is equal for two states from which the same payments can be made. */
function position(state: State, { player }: Need): string {
  const view = View.of(state);
  const singled = singledOut(view);
  const { pool, life, counters } = playerAt(state, player);
  const objects = objectsInReach(view).map((info) => likenessOf(info, singled));
  return JSON.stringify([pool.map(kindOf).sort(), life, counters, objects.sort()]);
}

class Planner {
  readonly #game: Game;
  readonly #need: Need;
  readonly #leavesEnough: (state: State) => boolean;
  #trials = 0;
  /** Some ability had more ways to be activated than could be tried. */
  #incomplete = false;
  /** Measured at the first dead end. Its `yields` are undefined where no limit can be put on them. */
  #measured: { readonly yields: Map<string, Yield> | undefined } | undefined;
  readonly #spendable = new Map<Purpose, Map<Mana["only"], boolean>>();

  constructor(game: Game, need: Need, leavesEnough: (state: State) => boolean) {
    this.#game = game;
    this.#need = need;
    this.#leavesEnough = leavesEnough;
  }

  /** The source of the ability being paid for comes last. */
  #sources(state: State): ManaSource[] {
    const { reserved, activating } = this.#game.circumstances;
    const own = ({ source }: ManaSource): number => Number(source === this.#need.purpose.abilityOf);
    return manaSources(View.of(state), this.#need.player)
      .filter(({ source, id, ability }) => !activating.includes(id) && !(reserved.includes(source) && ability.cost.tap))
      .sort((first, second) => own(first) - own(second));
  }

  #isSpendable(mana: Mana, purpose: Purpose): boolean {
    const known = this.#spendable.get(purpose) ?? new Map<Mana["only"], boolean>();
    const answer = known.get(mana.only) ?? isSpendable(this.#game.view, mana, purpose);
    this.#spendable.set(purpose, known.set(mana.only, answer));
    return answer;
  }

  #isHopeless(state: State, made: readonly Move[], allowance: Allowance): boolean {
    const yields = this.#measured?.yields;
    if (!yields) return false;
    const recipesOf = ({ id }: ManaSource): Use => yields.get(id)?.recipes ?? [];
    const left = (source: ManaSource): number =>
      Math.min(yields.get(source.id)?.uses ?? 0, allowance(source)) - timesUsed(made, source);
    const sources = this.#sources(state).filter((source) => left(source) > 0 && recipesOf(source).length > 0);
    // A permanent can be tapped for only one of its abilities.
    const tapping = Map.groupBy(
      sources.filter(({ ability }) => ability.cost.tap),
      ({ source }) => source,
    );
    const uses = [
      ...[...tapping.values()].map((own) => (own.length === 1 && own[0] ? recipesOf(own[0]) : own.flatMap(recipesOf))),
      ...sources
        .filter(({ ability }) => !ability.cost.tap)
        .flatMap((source) => Array.from({ length: left(source) }, () => recipesOf(source))),
    ];
    const { pool } = playerAt(state, this.#need.player);
    return !mightPay(this.#need, pool, uses, (mana, purpose) => this.#isSpendable(mana, purpose));
  }

  #giveUp(): never {
    throw new Unsupported(refusals.paymentTooHard());
  }

  /** The ways to activate one source, those that leave the least to pay first. */
  #movesOf(state: State, source: ManaSource, all: readonly ManaSource[], now: Matching): Move[] {
    this.#trials += 1;
    if (this.#trials > MAX_TRIALS) this.#giveUp();
    const { endings, complete } = this.#game.within({ manaAbilitiesPaid: "from the pool" }, () =>
      tryActivating(this.#game, state, this.#need, source, repliesFor(this.#need, all)),
    );
    this.#incomplete ||= !complete;
    const { reserved } = this.#game.circumstances;
    const kept = [...reserved, this.#need.purpose.abilityOf].filter((id) => id !== undefined);
    // What was tapped for convoke or improvise is already tapped by the time that the rest is paid.
    const mustStayUntapped = (id: ObjectId): boolean => reserved.includes(id) && !state.objects[id]?.tapped;
    const isIntact = (after: State, id: ObjectId): boolean =>
      !state.objects[id] || (after.objects[id] !== undefined && !(mustStayUntapped(id) && after.objects[id].tapped));
    return endings
      .filter((ending) => kept.every((id) => isIntact(ending.state, id)))
      .map((ending) => ({ ending, left: fromPool(ending.state, this.#need) }))
      .sort((first, second) => lacking(first.left) - lacking(second.left))
      .map(({ ending, left }) => {
        const closer =
          now.specific.length > 0
            ? left.specific.length < now.specific.length
            : left.generic < now.generic && left.specific.length === 0;
        return { source, replies: ending.replies, state: ending.state, indirect: !closer };
      });
  }

  /** Moves that bring the pool closer to the cost come first. The others matter only if one source can feed another. */
  *#moves(state: State, made: readonly Move[], allowance: Allowance, now: Matching): Generator<Move> {
    const all = this.#sources(state).filter((source) => timesUsed(made, source) < allowance(source));
    const indirect: Move[] = [];
    for (const [source] of Map.groupBy(all, ({ likeness }) => likeness).values()) {
      for (const move of source ? this.#movesOf(state, source, all, now) : []) {
        if (move.indirect) indirect.push(move);
        else yield move;
      }
    }
    if (all.some(({ ability }) => ability.cost.mana || isCostly(ability) || !ability.cost.tap)) yield* indirect;
  }

  #search(allowance: Allowance): readonly Move[] | undefined {
    const visited = new Set<string>();
    const from = (state: State, made: readonly Move[]): readonly Move[] | undefined => {
      const now = fromPool(state, this.#need);
      if (lacking(now) === 0) return this.#leavesEnough(state) ? made : undefined;
      if (this.#isHopeless(state, made, allowance)) return undefined;
      if (this.#measured) {
        const here = position(state, this.#need);
        if (visited.has(here)) return undefined;
        visited.add(here);
      }
      let checked = this.#measured !== undefined;
      const isDeadEnd = (): boolean => {
        if (checked) return false;
        checked = true;
        this.#measured ??= { yields: measureYields(this.#game, this.#need, this.#sources(this.#game.state)) };
        return this.#isHopeless(state, made, allowance);
      };
      for (const move of this.#moves(state, made, allowance, now)) {
        if (move.indirect && isDeadEnd()) return undefined;
        const plan = from(move.state, [...made, move]);
        if (plan || isDeadEnd()) return plan;
      }
      return undefined;
    };
    return from(this.#game.state, []);
  }

  /** An indirect move may turn out not to have been needed, so each source is left out in turn, the dearest first. */
  #withoutWaste(plan: readonly Move[]): readonly Move[] {
    const sources = plan.map(({ source }) => source).sort((first, second) => first.reluctance - second.reluctance);
    return sources.reduceRight((best, spared) => {
      if (!best.some(({ indirect }) => indirect) || timesUsed(best, spared) === 0) return best;
      return this.#search((source) => timesUsed(best, source) - Number(source.id === spared.id)) ?? best;
    }, plan);
  }

  plan(): readonly Activation[] | undefined {
    const sources = this.#sources(this.#game.state);
    const any = (): number => Number.POSITIVE_INFINITY;
    const cheap = ({ ability }: ManaSource): number => (isCostly(ability) ? 0 : any());
    // A land that feeds a Signet is a better payment than a Treasure, though the Treasure is the more direct.
    const mayBeCheaper =
      sources.some(({ ability }) => isCostly(ability)) &&
      sources.some(({ ability }) => ability.cost.mana && !isCostly(ability));
    const plan = (mayBeCheaper ? this.#search(cheap) : undefined) ?? this.#search(any);
    if (plan) return this.#withoutWaste(plan);
    if (this.#incomplete && !this.#isHopeless(this.#game.state, [], any)) this.#giveUp();
    return undefined;
  }
}

/**
 * A key for everything that can change how a cost is paid between two tries at casting the same spell or activating the
 * same ability. Targets and modes are left out, since they matter only through the cost.
 */
function paymentKey({ state, view }: Game, need: Need, reserved: readonly ObjectId[]): string {
  const spell = need.purpose.spell === undefined ? undefined : currentOrLastKnown(view, need.purpose.spell);
  const { name, types, manaValue } = spell?.characteristics ?? {};
  const tapped = state.zones.battlefield.map((id) => Number(state.objects[id]?.tapped)).join("");
  return JSON.stringify([need, name, types, manaValue, spell?.object.announced?.paid, reserved, tapped]);
}

/**
 * Empty if the pool already covers it; undefined if it can't be covered. `leavesEnough` says whether the rest of the cost
 * can still be paid afterwards, since a mana ability may use up the same life or the same permanent.
 */
export function planPayment(
  game: Game,
  need: Need,
  leavesEnough: (state: State) => boolean,
): readonly Activation[] | undefined {
  if (lacking(fromPool(game.state, need)) === 0) return [];
  const { unpayable, reserved, activating } = game.circumstances;
  const key = unpayable && activating.length === 0 ? paymentKey(game, need, reserved) : undefined;
  if (key && unpayable?.has(key)) return undefined;
  let clashed = false;
  const plan = new Planner(game, need, (state) => {
    const enough = leavesEnough(state);
    clashed ||= !enough;
    return enough;
  }).plan();
  if (key && !plan && !clashed) unpayable?.add(key);
  return plan;
}
