/** Which of a card's spell, activated and triggered abilities have been seen to resolve. */

import { describeAbility } from "../cards/describe/index.ts";
import type { CardDefinition } from "../cards/index.ts";
import { isManaAbility } from "../core/mana/abilities.ts";
import type { GameObject } from "../core/state.ts";
import type { TraceStep } from "../core/trace.ts";
import { printedTraits } from "../core/traits.ts";
import { ALICE } from "./moves.ts";

export class Reach {
  readonly total: number;
  readonly #card: CardDefinition;
  /** By face and ability key. A spell is its face's "spell". */
  readonly #left = new Map<string, () => string>();
  /** By the face's name: its triggered mana abilities, which resolve as they trigger (605.4a). */
  readonly #offStack = new Map<string, string[]>();

  constructor(card: CardDefinition) {
    this.#card = card;
    for (const [face, definition] of card.faces.entries()) {
      for (const { ability, key, from } of printedTraits(definition, ALICE).abilities) {
        if (ability.kind !== "spell" && ability.kind !== "activated" && ability.kind !== "triggered") continue;
        this.#left.set(`${face} ${ability.kind === "spell" ? "spell" : key}`, () => describeAbility(from ?? ability));
        if (ability.kind === "triggered" && isManaAbility(ability))
          this.#offStack.set(definition.name, [...(this.#offStack.get(definition.name) ?? []), `${face} ${key}`]);
      }
    }
    this.total = this.#left.size;
  }

  /** For a mana ability, which doesn't use the stack. */
  mark(face: number, key: string): void {
    this.#left.delete(`${face} ${key}`);
  }

  watch(trace: readonly TraceStep[]): void {
    for (const { kind, state, cause } of trace) {
      if (kind === "trigger" && cause) for (const key of this.#offStack.get(cause) ?? []) this.#left.delete(key);
      const top = kind === "resolve" ? state.objects[state.zones.stack.at(-1) ?? 0] : undefined;
      if (!top) continue;
      const id = top.ability?.context.source ?? top.id;
      const source: GameObject | undefined = state.objects[id] ?? state.departed[id]?.object;
      if (source?.card === this.#card) this.mark(source.face, top.ability?.key ?? "spell");
    }
  }

  unreached(): string[] {
    return [...this.#left.values()].map((describe) => describe());
  }
}
