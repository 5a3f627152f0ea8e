/**
 * Measures the most that each mana source could add towards a cost, by activating it with its own mana cost waived. The
 * figures err on the generous side, so a cost that they can't cover can't be paid.
 */

import { type Cost, MANA_TYPES } from "../../cards/index.ts";
import type { Game } from "../game.ts";
import { playerAt } from "../players.ts";
import { extremeDivisions } from "../question.ts";
import type { Mana, ObjectId, State } from "../state.ts";
import { View } from "../view.ts";
import type { Need } from "./pool.ts";
import { isCostly, type ManaSource, manaSources } from "./sources.ts";
import { mostWanted, repliesFor, tryActivating } from "./trial.ts";

/** One way to activate a mana ability. */
export interface Recipe {
  /** The mana that activating it takes. */
  readonly price: Need | undefined;
  /** One entry for each mana that the recipe adds, listing the kinds of mana that it can be. */
  readonly adds: readonly (readonly Mana[])[];
}

export interface Yield {
  readonly recipes: readonly Recipe[];
  /** How many times it can be activated. */
  readonly uses: number;
}

interface Activated {
  readonly price: Need | undefined;
  readonly added: readonly Mana[];
  readonly state: State;
}

/** The engine couldn't put a limit on what some source adds. */
class Immeasurable {}

function usesOnlyItself({ actions }: Cost): boolean {
  return actions?.every((action) => action.do === "pay life" || ("what" in action && action.what === "self")) ?? false;
}

/**
 * The later state with one permanent put back as it was at the start, so that its yield can be measured in that state
 * too.
 */
function withUntouched(later: State, start: State, id: ObjectId): State {
  return later.objects[id] ? { ...later, objects: later.objects.with(id, start.objects[id]), layerInputs: {} } : later;
}

/** Whether what it adds, or whether it can be activated, could change as other mana abilities are activated. */
function varies({ ability }: ManaSource): boolean {
  return (
    ability.if !== undefined ||
    (isCostly(ability) && !usesOnlyItself(ability.cost)) ||
    ability.effects.some(
      (effect) =>
        effect.do !== "add mana" ||
        typeof (effect.times ?? 1) !== "number" ||
        (effect.mana.mana !== "listed" && effect.mana.mana !== "any color"),
    )
  );
}

/** Whether it makes a tapped permanent usable again, which can go on without end. */
function untaps({ ability: { cost, effects } }: ManaSource): boolean {
  return cost.untap === true || [...(cost.actions ?? []), ...effects].some((effect) => effect.do === "untap");
}

/** Mana whose types are chosen one by one is described once, and not once for each combination. */
function recipesOf({ ability }: ManaSource, ways: readonly Activated[]): Recipe[] {
  const mixed = ability.effects.some((effect) => effect.do === "add mana" && effect.mixed);
  const useful = ways.filter(({ added }) => added.length > 0);
  return [...Map.groupBy(useful, ({ price }) => JSON.stringify(price?.symbols)).values()].flatMap((group) => {
    const price = group[0]?.price;
    const most = Math.max(...group.map(({ added }) => added.length));
    const any = group.flatMap(({ added }) => added);
    if (mixed || most === 1) return [{ price, adds: Array.from({ length: most }, () => any) }];
    const distinct = new Map(group.map(({ added }) => [added.map(({ type }) => type).join(), added]));
    return [...distinct.values()].map((added) => ({ price, adds: added.map((mana) => [mana]) }));
  });
}

class Measurement {
  readonly #game: Game;
  readonly #need: Need;
  readonly #sources: readonly ManaSource[];
  readonly #wanted: number;

  constructor(game: Game, need: Need, sources: readonly ManaSource[]) {
    this.#game = game;
    this.#need = need;
    this.#sources = sources;
    this.#wanted = mostWanted(need, sources);
  }

  #ways(state: State, source: ManaSource): Activated[] {
    if (!state.objects[source.source]) return [];
    const { player } = this.#need;
    const worthTrying = repliesFor(this.#need, this.#sources);
    const { endings, complete } = this.#game.within({ manaAbilitiesPaid: "never" }, () =>
      tryActivating(this.#game, state, this.#need, source, (question) =>
        question.shape === "divide" ? { replies: extremeDivisions(question), all: true } : worthTrying(question),
      ),
    );
    if (!complete) throw new Immeasurable();
    const before = playerAt(state, player).pool.length;
    return endings.map(({ state: after, result }) => ({
      price: result,
      added: playerAt(after, player).pool.slice(before),
      state: after,
    }));
  }

  /** Activates it as often as it can be, in the way that uses up the least each time. */
  #exhaust(start: State, source: ManaSource): { readonly ways: Activated[]; uses: number; state: State } {
    const { cost, limit, effects } = source.ability;
    const run = { ways: [] as Activated[], uses: 0, state: start };
    const thrift = ({ state, added }: Activated): number =>
      (state.objects[source.source] ? 0 : 1e6) +
      this.#sources.filter((other) => !state.objects[other.source]).length * 1e3 +
      added.length;
    while (run.uses < this.#wanted) {
      const ways = this.#ways(run.state, source).filter(({ added }) => added.length > 0);
      const [next] = ways.toSorted((first, second) => thrift(first) - thrift(second));
      if (!next) break;
      run.ways.push(...ways);
      run.uses += 1;
      run.state = next.state;
      if (cost.tap) break;
      if (!limit && !isCostly(source.ability) && effects.length === 1) run.uses = this.#wanted;
    }
    return run;
  }

  /**
   * The states in which a source might give more than it does now: one after each costly or complex source has been
   * used as often as possible, and a last one that also has plenty of mana in the pool.
   */
  #laterStates(start: State): State[] {
    const { player } = this.#need;
    const states: State[] = [];
    for (const source of this.#sources)
      if (isCostly(source.ability) || source.ability.effects.length > 1)
        states.push(this.#exhaust(states.at(-1) ?? start, source).state);
    const last = states.at(-1) ?? start;
    const known = new Set(manaSources(View.of(start), player).map(({ id }) => id));
    if (manaSources(View.of(last), player).some(({ id }) => !known.has(id))) throw new Immeasurable();
    const pool = MANA_TYPES.flatMap((type) => Array.from({ length: Math.min(this.#wanted, 50) }, () => ({ type })));
    return [...states, { ...last, players: last.players.with(player, { ...playerAt(last, player), pool }) }];
  }

  yields(start: State): Map<string, Yield> {
    if (this.#sources.some(untaps)) throw new Immeasurable();
    const later = this.#sources.some(varies) ? this.#laterStates(start) : [];
    const alike = Map.groupBy(this.#sources, ({ likeness }) => likeness);
    const measured = new Map<string, Yield>();
    for (const group of alike.values()) {
      const [source] = group;
      if (!source) continue;
      const states = varies(source) ? later.map((state) => withUntouched(state, start, source.source)) : [];
      const runs = [start, ...states].map((state) => this.#exhaust(state, source));
      const recipes = recipesOf(
        source,
        runs.flatMap(({ ways }) => ways),
      );
      const [first = 0, ...rest] = runs.map((run) => run.uses);
      const uses = source.ability.cost.tap ? 1 : first + Math.max(0, ...rest);
      for (const { id } of group) measured.set(id, { recipes, uses });
    }
    return measured;
  }
}

/** By the sources' ids. Undefined where no limit can be put on what they add. */
export function measureYields(game: Game, need: Need, sources: readonly ManaSource[]): Map<string, Yield> | undefined {
  try {
    return new Measurement(game, need, sources).yields(game.state);
  } catch (stop) {
    if (stop instanceof Immeasurable) return undefined;
    throw stop;
  }
}
