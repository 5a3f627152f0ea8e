import type { Game } from "../game.ts";
import { componentsOf, type GameObject } from "../state.ts";
import * as story from "../wording/story/events.ts";

/** 702.143f: a foretold card is shown when its owner leaves the game, or the game ends. */
export function revealIfForetold(game: Game, object: GameObject | undefined): void {
  if (object?.marks.foretold === undefined || !object.faceDown) return;
  const { card, owner } = object;
  const { name } = card.faces[0];
  game.log("event", "702.143f", () => story.revealsFaceDown(game.view, owner, name), {
    revealed: { player: owner, names: [name] },
  });
}

/** 708.9: a face-down spell or permanent is shown as it leaves, so that everyone can check how it was played. */
export function revealIfFaceDown(game: Game, object: GameObject | undefined, rule = "708.9"): void {
  for (const { card, owner, faceDown } of object ? componentsOf(object) : []) {
    if (!faceDown || faceDown === "hidden") continue;
    const { name } = card.faces[0];
    const text = (): string => story.revealsFaceDown(game.view, owner, name);
    game.log("event", rule, text, { revealed: { player: owner, names: [name] } });
  }
}
