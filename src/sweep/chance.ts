import { ENGINE } from "../core/actions.ts";
import { Game } from "../core/game.ts";
import { emptyState } from "../core/setup.ts";

/** Random picks from the engine's own generator. The same seed and name always give the same ones. */
export class Chance {
  readonly #dice: Game;

  constructor(seed: number, name: string) {
    const mixed = [...name].reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) >>> 0, seed);
    this.#dice = new Game(emptyState([], mixed), ENGINE, []);
  }

  /** Both ends are included. */
  between(least: number, most: number): number {
    return least + this.#dice.random(most - least + 1);
  }

  percent(share: number): boolean {
    return this.#dice.random(100) < share;
  }

  pick<Item>(items: readonly Item[]): Item | undefined {
    return items[this.#dice.random(items.length)];
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    return this.#dice.shuffled(items);
  }
}
