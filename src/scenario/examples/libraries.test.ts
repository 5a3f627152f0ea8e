/** The worked examples in the rules about libraries. */

import { it } from "vitest";
import type { Player } from "../api.ts";
import { expect } from "../index.ts";
import { noCardData, play } from "../testing/play.ts";
import { creature, effect, instant, resolved } from "./invented.ts";

/** Puts eight different cards on the library, and gives a way to tell whether their order has changed since. */
function watchOrder(owner: Player) {
  const names = Array.from({ length: 8 }, () => creature(owner, "1/1", "", { zone: "library" }).name);
  const order = () =>
    owner
      .cards("library")
      .filter((name) => names.includes(name))
      .join();
  const before = order();
  return () => order() !== before;
}

it.skipIf(noCardData)("700.3c: cards being split into piles are still in the library", () => {
  play(({ game, alice, bob }) => {
    game.supplyMana();
    const top = Array.from({ length: 5 }, () => creature(alice, "1/1", "", { zone: "library" }));
    resolved(game, alice.put("hand", "Fact or Fiction"));
    expect([game.question?.player, top.every(({ zone }) => zone === "library")]).toEqual([bob, true]);
    bob.choose(top.slice(0, 2));
    expect(top.every(({ zone }) => zone === "library")).toBe(true);
    alice.choose(game.question?.options[0] ?? []);
    expect(top.some(({ zone }) => zone === "library")).toBe(false);
  });
});

it("701.24c: the library is shuffled even if the card to shuffle in is gone", () => {
  play(({ game, alice, bob }) => {
    const shuffled = watchOrder(alice);
    const spirit = creature(
      alice,
      "6/6",
      "When this creature is put into a graveyard from anywhere, shuffle it into its owner's library.",
    );
    effect(game, bob, "Destroy target creature.", spirit);
    effect(game, bob, "Exile target card from a graveyard.", spirit);
    game.resolve();
    expect([spirit.zone, shuffled()]).toEqual(["exile", true]);
  });
});

it("701.24c: a spell that shuffles itself in is exiled by flashback, and the library is still shuffled", () => {
  play(({ game, alice }) => {
    const shuffled = watchOrder(alice);
    const spell = instant(alice, "You gain 1 life. Shuffle Solstice into its owner's library.\nFlashback {0}", {
      name: "Solstice",
      zone: "graveyard",
    });
    resolved(game, spell);
    expect([spell.zone, shuffled()]).toEqual(["exile", true]);
  });
});

it.skipIf(noCardData)("701.24d: shuffling in no cards still shuffles", () => {
  play(({ game, alice, bob }) => {
    game.supplyMana();
    const shuffled = watchOrder(bob);
    resolved(game, alice.put("hand", "Loaming Shaman"));
    alice.choose(bob);
    game.resolve();
    expect(shuffled()).toBe(true);
  });
});

it("701.24g: a card put on top while another is shuffled in ends up on top", () => {
  play(({ game, alice, bob }) => {
    const zombie = creature(
      alice,
      "3/2",
      "Reach\nIf this creature would die, put it on top of its owner's library instead.",
    );
    const giant = creature(alice, "9/9", "If this creature would die, shuffle it into its owner's library instead.");
    effect(game, bob, "Destroy all creatures.");
    expect(giant.zone).toBe("library");
    effect(game, alice, "Draw a card.");
    expect(zombie.zone).toBe("hand");
  });
});
