import { describe, it, expect as verify } from "vitest";
import { expect, expectIllegal } from "./index.ts";
import { noCardData, play } from "./testing/play.ts";

describe.skipIf(noCardData)("answering", () => {
  it.each([[[]], [["Hill Giant"]]])("takes a pick as a yes to the 'may' before it, beside %j", (others) => {
    play(({ game, alice }) => {
      game.supplyMana();
      const [bears, land] = ["Grizzly Bears", "Forest", ...others].map((name) => alice.put("battlefield", name));
      const clone = alice.put("hand", "Clone");
      alice.cast(clone);
      game.resolve();
      expectIllegal(() => alice.choose(land));
      alice.choose(bears);
      expect(clone.name).toBe("Grizzly Bears");
    });
  });

  it.each([
    [[false], 14],
    [[true, "Alice"], 17],
  ])("takes %j for new targets", (answers, life) => {
    play(({ game, alice, bob }) => {
      game.supplyMana();
      alice.cast(alice.put("hand", "Lightning Bolt"), { targets: [bob] });
      alice.cast(alice.put("hand", "Twincast"));
      game.resolveAll();
      for (const answer of answers) alice.choose(answer);
      expect(bob.life).toBe(life);
    });
  });

  it("offers colors by their letters", () => {
    play(({ game, alice }) => {
      alice.activate(alice.put("battlefield", "Mother of Runes"));
      game.resolve();
      expect(game.question.options).toEqual(["W", "U", "B", "R", "G"]);
      alice.choose("red");
    });
  });

  it("tells the choices made in setting up after the card is there", () => {
    const { steps } = play(({ alice }) => {
      const servant = alice.put("battlefield", "Painter's Servant");
      alice.choose("U");
      expect(servant.colors).toEqual(["U"]);
    });
    verify(steps.slice(0, 2).map(({ text }) => text)).toEqual([
      "Alice has Painter's Servant on the battlefield.",
      "Alice chooses a color for Painter's Servant: blue.",
    ]);
  });
});

describe.skipIf(noCardData)("a script written for the questions of the first release", () => {
  it("may answer a question that is no longer asked", () => {
    play(({ game, alice }) => {
      game.supplyMana();
      const image = alice.put("hand", "Mirror Image");
      alice.cast(image);
      game.resolve();
      alice.choose(true);
      expect(image.zone).toBe("graveyard");
    });
  });
});
