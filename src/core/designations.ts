/** Being the monarch and having speed, with the triggered abilities that the rules attach to each. */

import type { Ability } from "../cards/index.ts";
import { BLANK_FACE, CREATURE, DRAW, when } from "../cards/keywords/shorthand.ts";
import { createObject, removeObject, simpleCard } from "./events/zones.ts";
import type { Game } from "./game.ts";
import { owned } from "./information.ts";
import type { PlayerId } from "./state.ts";
import { nameOf } from "./wording/names.ts";
import * as story from "./wording/story/game.ts";

const ABILITIES: Readonly<Record<"monarch" | "speed", readonly Ability[]>> = {
  monarch: [
    when({ event: "step", step: "end", player: "you" }, [DRAW]),
    when({ event: "damage", source: CREATURE, player: "you", combat: true }, [
      { do: "become monarch", who: { ref: "controller", of: "event source" } },
    ]),
  ],
  speed: [
    {
      kind: "triggered",
      trigger: {
        on: [{ event: "lose life", player: "each opponent" }],
        batch: 1,
        while: { test: "among", what: "you", among: "active player" },
      },
      if: { test: "compare", left: { amount: "stat", stat: "speed", of: "you" }, op: "<", right: 4 },
      oncePerTurn: true,
      effects: [{ do: "speed up" }],
    },
  ],
};

const NAMES = { monarch: "The monarchy", speed: "Speed" } as const;

/** The player stops being the monarch, or has no speed. */
export function removeDesignation(game: Game, player: PlayerId, what: keyof typeof NAMES): void {
  for (const id of owned(game.state, player, "command"))
    if (game.state.objects[id]?.card.name === NAMES[what]) removeObject(game, id, game.view);
  if (what === "monarch") game.update({ monarch: undefined });
  else game.updatePlayer(player, { speed: 0 });
}

/** Makes the player the monarch (726.3), or raises their speed by 1 (702.179). */
export function designate(game: Game, player: PlayerId, what: keyof typeof NAMES): void {
  const { speed } = game.player(player);
  if (what === "monarch" ? game.state.monarch === player : speed >= 4) return;
  if (what === "monarch") {
    if (game.state.monarch !== undefined) removeDesignation(game, game.state.monarch, what);
    game.update({ monarch: player });
  } else game.updatePlayer(player, { speed: speed + 1 });
  if (what === "monarch" || speed === 0) {
    createObject(game, {
      kind: "designation",
      owner: player,
      zone: "command",
      card: simpleCard({ ...BLANK_FACE, name: NAMES[what], abilities: ABILITIES[what] }),
    });
  }
  const name = nameOf(game.view, player);
  if (what === "monarch") game.log("event", "726.1", () => story.becomesMonarch(name));
  else game.log("event", "702.179d", () => story.speedIncreases(name, speed));
}
