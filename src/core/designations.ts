/** Being the monarch, having the initiative and having speed, with the triggered abilities that the rules attach to each. */

import type { Ability, Effect } from "../cards/index.ts";
import { BLANK_FACE, CREATURE, DRAW, when, YOUR_UPKEEP } from "../cards/keywords/shorthand.ts";
import { createObject, removeObject, simpleCard } from "./events/zones.ts";
import type { Game } from "./game.ts";
import { owned } from "./information.ts";
import { areOpponents } from "./players.ts";
import type { PlayerId } from "./state.ts";
import { checkTriggers } from "./triggers/check.ts";
import { nameOf } from "./wording/names.ts";
import * as story from "./wording/story/game.ts";

const VENTURE: Effect = { do: "action", action: "venture into Undercity" };

const ABILITIES: Readonly<Record<keyof typeof NAMES, readonly Ability[]>> = {
  initiative: [
    when(YOUR_UPKEEP, [VENTURE]),
    when({ event: "action", name: "take the initiative", player: "you" }, [VENTURE]),
    {
      kind: "triggered",
      trigger: {
        on: [{ event: "damage", source: CREATURE, player: "you", combat: true }],
        batch: 1,
        per: "source's controller",
      },
      effects: [{ do: "take initiative", who: { ref: "controller", of: "event source" } }],
    },
  ],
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

const NAMES = { monarch: "The monarchy", initiative: "The initiative", speed: "Speed" } as const;

function addAbilities(game: Game, owner: PlayerId, what: keyof typeof NAMES): void {
  const card = simpleCard({ ...BLANK_FACE, name: NAMES[what], abilities: ABILITIES[what] });
  createObject(game, { kind: "designation", owner, zone: "command", card });
}

function removeAbilities(game: Game, player: PlayerId, what: keyof typeof NAMES): void {
  for (const id of owned(game.state, player, "command"))
    if (game.state.objects[id]?.card.name === NAMES[what]) removeObject(game, id, game.view);
}

export function removeSpeed(game: Game, player: PlayerId): void {
  removeAbilities(game, player, "speed");
  game.updatePlayer(player, { speed: 0 });
}

/** 610.3: what was exiled until an opponent became the monarch is now due to return. */
function releasePrisoners(game: Game, monarch: PlayerId): void {
  game.updatePlayer(monarch, { crownedAt: game.timestamp() });
  for (const id of game.state.zones.exile) {
    const until = game.state.objects[id]?.exiledUntil;
    if (typeof until?.rivalOf === "number" && areOpponents(game.state, until.rivalOf, monarch))
      game.updateObject(id, { exiledUntil: { ...until, rivalOf: "due" } });
  }
}

/** 726.3, 727.3: one player at most has each of these. Nothing triggers. */
export function moveDesignation(game: Game, what: "monarch" | "initiative", player: PlayerId | undefined): void {
  const old = game.state[what];
  if (old === player) return;
  if (old !== undefined) removeAbilities(game, old, what);
  game.update({ [what]: player });
  if (player !== undefined) addAbilities(game, player, what);
  if (player !== undefined && what === "monarch") releasePrisoners(game, player);
}

/** 727.5: a player who already has the initiative can take it again. */
export function takeInitiative(game: Game, player: PlayerId): void {
  moveDesignation(game, "initiative", player);
  game.log("event", "727.1", () => story.takesInitiative(nameOf(game.view, player)));
  checkTriggers(game, [{ kind: "action", name: "take the initiative", player }], game.view);
}

/** Makes the player the monarch (726.3), or raises their speed by 1 (702.179). */
export function designate(game: Game, player: PlayerId, what: "monarch" | "speed"): void {
  const { speed, name } = game.player(player);
  if (what === "monarch" ? game.state.monarch === player : speed >= 4) return;
  if (what === "monarch") {
    moveDesignation(game, what, player);
    game.log("event", "726.1", () => story.becomesMonarch(name));
    checkTriggers(game, [{ kind: "action", name: "become the monarch", player }], game.view);
    return;
  }
  game.updatePlayer(player, { speed: speed + 1 });
  if (speed === 0) addAbilities(game, player, what);
  game.log("event", "702.179d", () => story.speedIncreases(name, speed));
}
