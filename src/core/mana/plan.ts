/** Finds mana abilities to activate so that a cost can be paid (601.2g). */

import type { ActivatedAbility, ManaSymbol } from "../../cards/index.ts";
import { abilitiesOf, isA } from "../characteristics.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown, objectsIn } from "../information.ts";
import { playerAt } from "../players.ts";
import { sum } from "../query/amounts.ts";
import type { Reply } from "../question.ts";
import { Unsupported } from "../refusal.ts";
import type { Mana, ObjectId, PlayerId, State } from "../state.ts";
import { isSummoningSick } from "../summoning-sickness.ts";
import { View } from "../view.ts";
import { type Ending, explore } from "../what-if.ts";
import { isManaAbility } from "./abilities.ts";
import { genericIn, isSpendable, type Matching, matchUnits, type Purpose, unitOf } from "./pool.ts";

export interface Activation {
  readonly source: ObjectId;
  readonly key: string;
  readonly replies: readonly Reply[];
}

interface Source extends Omit<Activation, "replies"> {
  /** The same for sources that would do the same. */
  readonly likeness: string;
  readonly reluctance: number;
}

export interface Need {
  readonly player: PlayerId;
  readonly symbols: readonly ManaSymbol[];
  readonly purpose: Purpose;
}

/** Plain lands go first, and whatever costs a card or life last. */
function reluctance({ cost, effects }: ActivatedAbility, creature: boolean, abilities: number): number {
  const flexible = effects.some(
    (effect) => effect.do === "add mana" && (effect.mana.mana !== "listed" || effect.mana.options.length > 1),
  );
  const actions = sum(
    (cost.actions ?? []).map((action) =>
      action.do === "pay life" || action.do === "tap" ? 20 : "what" in action && action.what === "self" ? 40 : 80,
    ),
  );
  return (
    actions +
    (cost.mana ? 10 : 0) +
    (effects.length > 1 ? 8 : 0) +
    (creature ? 4 : 0) +
    (flexible ? 2 : 0) +
    (abilities > 1 ? 1 : 0)
  );
}

function sources(view: View, player: PlayerId, reserved: readonly ObjectId[]): Source[] {
  const permanents = objectsIn(view, "battlefield");
  const hosts = new Set(permanents.map(({ object }) => object.attachedTo));
  return permanents
    .filter(({ object, characteristics }) => characteristics.controller === player && !reserved.includes(object.id))
    .flatMap((info) => {
      const { object, characteristics } = info;
      const abilities = abilitiesOf(characteristics, "activated");
      return abilities
        .filter(
          ({ ability }) =>
            isManaAbility(ability) &&
            !ability.zone &&
            !(ability.cost.tap && (object.tapped || isSummoningSick(view, info))),
        )
        .map(({ key, ability }) => ({
          source: object.id,
          key,
          likeness: JSON.stringify([
            characteristics.name,
            key,
            characteristics.power,
            object.tapped,
            object.counters,
            object.chosen,
            object.uses,
            hosts.has(object.id) && object.id,
          ]),
          reluctance: reluctance(ability, isA(characteristics, "creature"), abilities.length),
        }));
    })
    .sort((first, second) => first.reluctance - second.reluctance);
}

export function spendable(state: State, { player, purpose }: Need): Mana[] {
  return playerAt(state, player).pool.filter((mana) => isSpendable(View.of(state), mana, purpose));
}

function fromPool(state: State, need: Need): Matching {
  return matchUnits(
    spendable(state, need).map((mana) => unitOf(mana, need.purpose)),
    need.symbols,
  );
}

const lacking = ({ specific, generic }: Matching): number => specific.length + generic;
const MAX_TRIALS = 800;

class Planner {
  #trials = 0;
  readonly #failed = new Set<string>();
  readonly #game: Game;
  readonly #need: Need;
  #hopeless: boolean | undefined;

  constructor(game: Game, need: Need) {
    this.#game = game;
    this.#need = need;
  }

  #sources(state: State): Source[] {
    const { reserved, activating } = this.#game.circumstances;
    const own = ({ source }: Source): number => Number(source === this.#need.purpose.abilityOf);
    return sources(View.of(state), this.#need.player, reserved)
      .filter(({ source, key }) => !activating.includes(`${source}:${key}`))
      .sort((first, second) => own(first) - own(second));
  }

  #outcomes(state: State, { source, key }: Source): readonly Ending<void>[] {
    this.#trials += 1;
    if (this.#trials > MAX_TRIALS)
      throw new Unsupported(
        "The engine can't work out how to pay this cost. Activate the mana abilities first, then try again.",
      );
    const { player, purpose } = this.#need;
    const { endings } = explore(this.#game, (trial) => trial.engine.activateManaAbility(trial, player, source, key), {
      state,
    });
    return endings.filter(
      (ending) =>
        purpose.abilityOf === undefined || !state.objects[purpose.abilityOf] || ending.state.objects[purpose.abilityOf],
    );
  }

  /** Whether the cost is out of reach even if every source made its most, of every type that it can make. */
  #outOfReach(): boolean {
    const { state } = this.#game;
    const { purpose, symbols } = this.#need;
    const pool = spendable(state, this.#need);
    const units = pool.map((mana) => unitOf(mana, purpose));
    const tried = new Map<string, Mana[][]>();
    for (const abilities of Map.groupBy(this.#sources(state), ({ source }) => source).values()) {
      const yields = abilities.flatMap((source) => {
        const made =
          tried.get(source.likeness) ??
          this.#outcomes(state, source).map((ending) =>
            spendable(ending.state, this.#need).filter((mana) => !pool.includes(mana)),
          );
        tried.set(source.likeness, made);
        return made;
      });
      const all = yields.flat();
      const unit = { types: all.flatMap((mana) => unitOf(mana, purpose).types), snow: all.some(({ snow }) => snow) };
      const repeatable = abilities.some((source) => source.reluctance >= 20) && all.length > 0;
      units.push(
        ...Array.from(
          {
            length: repeatable
              ? symbols.length + genericIn(symbols)
              : Math.max(0, ...yields.map((made) => made.length)),
          },
          () => unit,
        ),
      );
    }
    return lacking(matchUnits(units, symbols)) > 0;
  }

  search(state: State, used: readonly string[]): Activation[] | undefined {
    const now = fromPool(state, this.#need);
    if (lacking(now) === 0) return [];
    const position = JSON.stringify([used.toSorted(), now.specific, now.generic]);
    if (this.#failed.has(position)) return undefined;
    const all = this.#sources(state);
    for (const source of all.filter(
      ({ likeness }, index) => all.findIndex((other) => other.likeness === likeness) === index,
    )) {
      const helpful = this.#outcomes(state, source)
        .map((ending) => ({ ending, left: fromPool(ending.state, this.#need) }))
        .filter(({ left }) =>
          now.specific.length > 0
            ? left.specific.length < now.specific.length
            : left.generic < now.generic && left.specific.length === 0,
        )
        .sort((first, second) => lacking(first.left) - lacking(second.left));
      for (const { ending } of helpful) {
        const rest = this.search(ending.state, [...used, source.likeness]);
        if (rest) return [{ source: source.source, key: source.key, replies: ending.replies }, ...rest];
        this.#hopeless ??= this.#outOfReach();
        if (this.#hopeless) return undefined;
      }
    }
    this.#failed.add(position);
    return undefined;
  }
}

/** What can differ between two tries at one announcement and bear on its mana. Targets and modes, as such, can't. */
function paymentKey({ state, view }: Game, { player, symbols, purpose }: Need, reserved: readonly ObjectId[]): string {
  const spell = purpose.spell === undefined ? undefined : currentOrLastKnown(view, purpose.spell);
  const { name, types, manaValue } = spell?.characteristics ?? {};
  const tapped = state.zones.battlefield.map((id) => Number(state.objects[id]?.tapped)).join("");
  return JSON.stringify([
    player,
    symbols,
    purpose,
    name,
    types,
    manaValue,
    spell?.object.announced?.paid,
    reserved,
    tapped,
  ]);
}

/** Empty if the pool already covers it; undefined if it can't be covered. */
export function planPayment(game: Game, need: Need): readonly Activation[] | undefined {
  const { unpayable, reserved, activating } = game.circumstances;
  const key = unpayable && activating.length === 0 ? paymentKey(game, need, reserved) : undefined;
  if (key && unpayable?.has(key)) return undefined;
  const plan = new Planner(game, need).search(game.state, []);
  if (key && !plan) unpayable?.add(key);
  return plan;
}
