/** Real cards whose first reading or playing was wrong. */

import { describe, it, expect as verify } from "vitest";
import { expect } from "./index.ts";
import { noCardData, play, run } from "./testing/play.ts";

describe.skipIf(noCardData)("audited cards", () => {
  it("never reads 'sacrifice it' as sacrificing any target", () => {
    verify(run(({ alice }) => void alice.put("hand", "Burn Together")).status).toBe("unsupported");
  });

  it("has Killing Wave's sacrifices seen together", () => {
    play(({ game, alice, bob }) => {
      game.supplyMana();
      alice.put("battlefield", "Zulaport Cutthroat");
      alice.put("battlefield", "Grizzly Bears");
      alice.cast(alice.put("hand", "Killing Wave"), { x: 21 });
      game.resolveAll();
      expect(bob.life).toBe(18);
    });
  });

  it("takes a color for 'the color of your choice'", () => {
    play(({ game, alice }) => {
      const mongrel = alice.put("battlefield", "Wild Mongrel");
      alice.put("hand", "Island");
      alice.activate(mongrel);
      game.resolve();
      alice.choose("W");
      expect(mongrel.colors).toEqual(["W"]);
    });
  });
});
