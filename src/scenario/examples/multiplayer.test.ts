/** The worked examples in the rules about players leaving a game, and commanders. */

import { it } from "vitest";
import { expect } from "../index.ts";
import { play } from "../testing/play.ts";
import { aura, card, copying, creature, effect, enchantment, mimic, resolved } from "./invented.ts";

const OUST = "Target player loses 20 life.";

it("800.4a: a stolen creature goes back when the Aura's owner leaves, and leaves with its own owner", () => {
  play(
    ({ game, alice, bob, carol }) => {
      const [his, hers] = [creature(bob, "2/2"), creature(carol, "2/2")];
      const leash = aura(alice, hers, "You control enchanted creature.");
      aura(carol, his, "You control enchanted creature.");
      expect([his.controller, hers.controller]).toEqual([carol, alice]);
      effect(game, alice, OUST, carol);
      expect([his.controller, hers.exists, leash.zone]).toEqual([bob, false, "graveyard"]);
    },
    { players: 3 },
  );
});

it("800.4a: control given by a spell ends when that player leaves", () => {
  play(
    ({ game, alice, bob, carol }) => {
      const bear = creature(bob, "2/2");
      effect(game, carol, "Gain control of target creature until end of turn.", bear);
      effect(game, alice, OUST, carol);
      expect([bear.zone, bear.controller]).toEqual(["battlefield", bob]);
    },
    { players: 3 },
  );
});

it("800.4a: a creature that entered under a leaving player's control is exiled", () => {
  play(
    ({ game, alice, bob, carol }) => {
      const angel = creature(bob, "4/4", "", { zone: "library" });
      effect(
        game,
        carol,
        "Search target opponent's library for a creature card and put it onto the battlefield under your control. Then that player shuffles.",
        bob,
      );
      carol.choose([angel]);
      expect(angel.controller).toBe(carol);
      effect(game, alice, OUST, carol);
      expect(angel.zone).toBe("exile");
    },
    { players: 3 },
  );
});

it("800.4a: tokens leave with the player who created them, not with their source's owner", () => {
  play(
    ({ game, alice, carol }) => {
      card(
        carol,
        "Artifact",
        "Whenever a nontoken creature enters, its controller creates a 1/1 colorless Myr artifact creature token.",
      );
      for (const player of [alice, carol]) {
        resolved(game, creature(player, "1/1", "Flash", { zone: "hand" }));
        game.resolve();
      }
      const [mine, hers] = [alice.card("Myr"), carol.card("Myr")];
      effect(game, alice, OUST, carol);
      expect([mine.exists, hers.exists]).toEqual([true, false]);
    },
    { players: 3 },
  );
});

it("800.4d: a departed player's delayed trigger never reaches the stack", () => {
  play(
    ({ game, alice, bob, carol }) => {
      const specter = creature(alice, "2/2");
      effect(
        game,
        bob,
        "Exile target Beast. At the beginning of the next end step, return it to the battlefield.",
        specter,
      );
      effect(game, carol, OUST, bob);
      game.advanceTo("end");
      expect([game.stack.length, specter.zone]).toEqual([0, "exile"]);
    },
    { players: 3 },
  );
});

it("903.3: being a commander belongs to the card: it outlasts copying and turning face down, and isn't copied", () => {
  play(({ game, alice, bob }) => {
    enchantment(alice, "Commanders you control have flying.");
    const hidden = creature(alice, "3/3", "", { commander: true, faceDown: true });
    const leader = creature(alice, "3/3", "", { commander: true });
    const copy = copying(game, mimic(alice), leader);
    effect(
      game,
      alice,
      "Target creature you control becomes a copy of target creature an opponent controls.",
      leader,
      creature(bob, "1/1"),
    );
    expect([hidden, leader, copy].map((one) => one.has("flying"))).toEqual([true, true, false]);
  });
});
