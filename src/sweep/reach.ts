/** Which of a card's abilities have been seen at work. */

import { describeAbility } from "../cards/describe/index.ts";
import { type Ability, type CardDefinition, type StaticAbility, ZONES } from "../cards/index.ts";
import { printedCharacteristics } from "../core/characteristics.ts";
import { isManaAbility } from "../core/mana/abilities.ts";
import type { Refusal } from "../core/refusal.ts";
import type { AbilityInstance, Characteristics, Entity, GameObject, PlayerId, State } from "../core/state.ts";
import type { TraceStep } from "../core/trace.ts";
import { View } from "../core/view.ts";
import { termsOf } from "../staging/mentions.ts";
import { ALICE } from "./moves.ts";

/**
 * The first three are reached when they resolve. A replacement is reached when it applies to an event, and a static
 * ability when it changes an object or is in force for an object or player.
 */
export const COUNTED = ["spell", "activated", "triggered", "replacement", "static"] as const;
type Counted = (typeof COUNTED)[number];

export interface Unreached {
  readonly kind: Counted;
  /** In words. */
  readonly ability: string;
}

interface Goal extends AbilityInstance {
  readonly face: number;
  readonly kind: Counted;
}

function changedBy({ step }: Characteristics, ability: StaticAbility): boolean {
  if (!step) return false;
  return ability.changes.some((change) => step.origin.changes.includes(change)) || changedBy(step.before, ability);
}

function atWork(state: State, ability: StaticAbility): boolean {
  const view = View.of(state);
  if (view.derived.characteristics.some((characteristics) => characteristics && changedBy(characteristics, ability)))
    return true;
  const players = [...state.players.keys()] as PlayerId[];
  const entities: Entity[] = [...players, ...ZONES.flatMap((zone) => state.zones[zone])];
  const granted = (given: Ability): boolean =>
    given.kind === "keyword" && players.some((player) => view.keywordsOn(player, given.keyword).length > 0);
  return ability.changes.some((change) =>
    change.change === "rule"
      ? view.anyRule(change.rule) &&
        entities.some((entity) => view.rulesOn(entity, change.rule).some(({ rule }) => rule === change))
      : change.change === "gain" && change.abilities.some(granted),
  );
}

export class Reach {
  /** The kind of each ability that counts, those that keywords stand for included. */
  readonly kinds: readonly Counted[];
  /** The card has resolved as a spell, however it came to be cast. */
  resolved = false;
  readonly #card: CardDefinition;
  readonly #replacements: readonly Goal[];
  #left: readonly Goal[];

  constructor(card: CardDefinition) {
    this.#card = card;
    this.#left = card.faces.flatMap((definition, face) =>
      printedCharacteristics(definition, ALICE).abilities.flatMap((instance) =>
        COUNTED.filter((kind) => kind === instance.ability.kind).map((kind) => ({ ...instance, face, kind })),
      ),
    );
    this.#replacements = this.#left.filter(({ kind }) => kind === "replacement");
    this.kinds = this.#left.map(({ kind }) => kind);
  }

  #drop(reached: (goal: Goal) => boolean): void {
    this.#left = this.#left.filter((goal) => !reached(goal));
  }

  /** Also for a mana ability, which doesn't use the stack. */
  mark(face: number, key: string): void {
    this.#drop((goal) => goal.face === face && (goal.kind === "spell" ? "spell" : goal.key) === key);
  }

  #watchStep({ kind, rule, state, cause }: TraceStep): void {
    const caused = ({ face }: Goal): boolean => this.#card.faces[face]?.name === cause;
    // A triggered mana ability resolves as it triggers (605.4a).
    if (kind === "trigger")
      this.#drop((goal) => caused(goal) && goal.ability.kind === "triggered" && isManaAbility(goal.ability));
    if (kind === "replacement") {
      // An event that was replaced with nothing leaves no history, and the step names only the card. So it counts only
      // if the card has one such ability.
      const suspects = this.#replacements.filter(caused);
      if (suspects.length === 1) this.#drop((goal) => goal === suspects[0]);
    }
    // What a spell costs is settled before it counts as cast.
    if (rule === "601.2h") this.#drop(({ ability }) => ability.kind === "static" && atWork(state, ability));
    const top = kind === "resolve" ? state.objects[state.zones.stack.at(-1) ?? 0] : undefined;
    if (!top) return;
    const id = top.ability?.context.source ?? top.id;
    const source: GameObject | undefined = state.objects[id] ?? state.departed[id]?.object;
    if (source?.card !== this.#card) return;
    // The source may have transformed since, and an ability's key names its face.
    if (top.ability) this.#drop(({ key }) => key === top.ability?.key);
    else this.mark(source.face, "spell");
    this.resolved ||= !top.ability;
  }

  watch(trace: readonly TraceStep[], state: State): void {
    for (const step of trace) this.#watchStep(step);
    this.#drop(({ ability, key }) =>
      ability.kind === "replacement"
        ? [...state.lastTurnHistory, ...state.history].some(({ replacedBy }) =>
            replacedBy?.some((one) => one.endsWith(`:${key}`)),
          )
        : ability.kind === "static" && atWork(state, ability),
    );
  }

  /** A ban on casting is at work only in a cast that never happens, and the refusal names only the card. */
  refused({ message }: Refusal): void {
    const bans = this.#left.filter(
      ({ ability, face }) =>
        ability.kind === "static" &&
        ability.changes.some((change) => change.change === "rule" && change.rule === "can't be cast") &&
        message.endsWith(`because of ${this.#card.faces[face]?.name}.`),
    );
    const all = this.#card.faces
      .flatMap((face) => termsOf(printedCharacteristics(face, ALICE).abilities))
      .filter((term) => term === "rule: can't be cast");
    if (all.length === 1) this.#drop((goal) => bans.includes(goal));
  }

  /** The abilities not reached yet: the face's, or all. */
  pending(face?: number): AbilityInstance[] {
    return this.#left.filter((goal) => face === undefined || goal.face === face);
  }

  unreached(): Unreached[] {
    return this.#left.map(({ kind, from, ability }) => ({ kind, ability: describeAbility(from ?? ability) }));
  }
}
