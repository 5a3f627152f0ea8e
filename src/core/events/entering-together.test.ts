import { expect, test } from "vitest";
import type { Ability } from "../../cards/index.ts";
import { all, asItEnters, BLANK_FACE } from "../../cards/keywords/shorthand.ts";
import { ENGINE } from "../actions.ts";
import { Game } from "../game.ts";
import { emptyState } from "../setup.ts";
import type { PlayerId } from "../state.ts";
import { zoneChange } from "./kinds.ts";
import { performEvents } from "./perform-events.ts";
import { createObject, simpleCard } from "./zones.ts";

test("614.13a: an object that leaves a zone as a permanent enters can't be chosen for how it enters", () => {
  const game = new Game(emptyState(["Alice", "Bob"], 1), ENGINE, []);
  const inGraveyard = (name: string, ...abilities: Ability[]) => {
    const card = simpleCard({ ...BLANK_FACE, name, types: ["artifact"], abilities });
    return createObject(game, { kind: "card", card, owner: 0 as PlayerId, zone: "graveyard" });
  };
  const what = { ref: "chosen", from: all({ zone: "graveyard" }), count: 3 } as const;
  const eater = inGraveyard("Eater", asItEnters([{ mod: "first", effects: [{ do: "move", what, to: "exile" }] }]));
  const leaving = inGraveyard("Leaving");
  inGraveyard("Staying");
  performEvents(game, [zoneChange(game, eater, "battlefield"), zoneChange(game, leaving, "hand")]);
  const names = (zone: "battlefield" | "hand" | "exile") =>
    game.state.zones[zone].map((id) => game.state.objects[id]?.card.name);
  expect([names("battlefield"), names("hand"), names("exile")]).toEqual([["Eater"], ["Leaving"], ["Staying"]]);
});
