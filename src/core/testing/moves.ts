/** The few moves that a test has beyond the scenario API. None of them answers a question. */

import type { Announcement, Card, Game, Player, Target } from "../../scenario/api.ts";
import { expect } from "../../scenario/index.ts";
import type { Inventions } from "./invented.ts";

export interface Payment extends Announcement {
  /** The player is given this mana first, and the test claims that the cost takes all of it. */
  readonly mana?: string;
}

/**
 * The moves that resolve go on until the stack is empty. A question asked while something resolves is answered with
 * `choose`, and the resolving then carries on. A question asked before that fails the test: use `cast` instead.
 */
export interface Moves {
  /** Puts the named card in the player's hand and casts it. It stays on the stack. */
  castFromHand(name: string, how?: Announcement): Card;
  /** Casts the card, or the named card from the player's hand, and resolves everything. */
  castAndResolve(spell: Card | string, how?: Payment): Card;
  /** Activates an ability of the card, and resolves everything. */
  activateAndResolve(card: Card, how?: Payment & { readonly ability?: number }): Card;
  /** Casts a free instant with this text, and resolves everything. */
  effect(text: string, ...targets: Target[]): Card;
  /** Attacks with one creature, has these creatures block it, and plays on to the end of combat. */
  playCombat(attacker: Card, ...blockers: Card[]): void;
  /** Gives the player this mana, and claims that the action spends all of it. */
  spend(mana: string, action: () => void): void;
}

export function movesOf(game: Game, player: Player, { spell }: Inventions): Moves {
  function spend(mana: string, action: () => void): void {
    if (mana) player.addMana(mana);
    action();
    expect(player.manaPool, `${player.name} has no mana left`).toBe("");
  }
  function resolved(card: Card, mana: string | undefined, action: () => void): Card {
    if (mana === undefined) action();
    else spend(mana, action);
    game.resolveAll();
    return card;
  }
  function castAndResolve(named: Card | string, { mana, ...how }: Payment = {}): Card {
    const card = typeof named === "string" ? player.put("hand", named) : named;
    return resolved(card, mana, () => player.cast(card, how));
  }
  return {
    spend,
    castAndResolve,
    castFromHand(name, how): Card {
      const card = player.put("hand", name);
      player.cast(card, how);
      return card;
    },
    playCombat(attacker, ...blockers): void {
      player.attack(attacker);
      blockers[0]?.controller.block(...blockers.map((blocker) => [blocker, attacker] as const));
      game.advanceTo("end of combat");
    },
    activateAndResolve: (card, { mana, ...how } = {}): Card => resolved(card, mana, () => player.activate(card, how)),
    effect: (text, ...targets): Card => castAndResolve(spell(text), targets.length > 0 ? { targets } : {}),
  };
}
