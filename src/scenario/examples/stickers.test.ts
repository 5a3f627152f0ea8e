/** The worked examples in the rules about name stickers. */

import { it } from "vitest";
import type { Card, Game } from "../api.ts";
import { expect } from "../index.ts";
import { noCardData, play } from "../testing/play.ts";
import { creature, effect } from "./invented.ts";

function stick(game: Game, on: Card, word: string, after: number) {
  effect(game, on.owner, "Put a name sticker on target creature you own.", on);
  on.owner.choose(word);
  on.owner.choose(after);
}

it.skipIf(noCardData)("123.6b: a name sticker can go before, between or after the words of a name", () => {
  play(({ game, alice }) => {
    alice.useStickers("Urza's Dark Cannonball");
    const names = [0, 1, 2].map((after) => {
      const cub = creature(alice, "2/2", "", { name: "Otter Pup" });
      stick(game, cub, "Dark", after);
      const { name } = cub;
      effect(game, alice, "Return target creature to its owner's hand.", cub);
      return name;
    });
    expect(names).toEqual(["Dark Otter Pup", "Otter Dark Pup", "Otter Pup Dark"]);
  });
});

it.skipIf(noCardData)("123.6c: a name sticker keeps its position when its creature becomes a copy", () => {
  play(({ game, alice, bob }) => {
    alice.useStickers("Urza's Dark Cannonball");
    const horror = creature(alice, "2/2", "", { name: "One Who Waits" });
    stick(game, horror, "Dark", 3);
    expect(horror.name).toBe("One Who Waits Dark");
    const model = creature(bob, "2/2", "", { name: "Warden of the Gate" });
    effect(
      game,
      alice,
      "Target creature you control becomes a copy of target creature an opponent controls.",
      horror,
      model,
    );
    expect(horror.name).toBe("Warden of the Dark Gate");
  });
});

it.skipIf(noCardData)("123.6c: a later effect that sets the name covers a name sticker", () => {
  play(({ game, alice, bob }) => {
    alice.useStickers("Urza's Dark Cannonball");
    const beast = creature(alice, "2/2");
    stick(game, beast, "Dark", 0);
    bob.put("battlefield", "Witness Protection", { attachedTo: beast });
    expect(beast.name).toBe("Legitimate Businessperson");
  });
});
