/** A mutating creature spell, and its merging with its target (702.140, 731). */

import type { TargetSpec } from "../cards/index.ts";
import { offerWords, pickOne } from "./ask.ts";
import { asComponent, representedBy } from "./components.ts";
import { performEvents } from "./events/perform-events.ts";
import { extendedTo, removeObject } from "./events/zones.ts";
import type { Game } from "./game.ts";
import { currentOrLastKnown } from "./information.ts";
import type { Component, GameObject, ObjectId, ObjectInformation } from "./state.ts";

import * as prompts from "./wording/prompts/components.ts";
import * as story from "./wording/story/components.ts";

/** 702.140a. */
export const MUTATE_TARGET: TargetSpec = {
  objects: { types: ["creature"], noneOf: [{ subtypes: ["Human"] }], owner: { ref: "owner", of: "self" } },
};

export function isMutating({ zone, announced }: GameObject): boolean {
  return zone === "stack" && announced?.paid.mutate !== undefined;
}

/** 702.140c. The permanent stays the same object, and takes over whatever applied to the spell (702.140f). */
export function mergeWith(game: Game, { object: spell, characteristics }: ObjectInformation, id: ObjectId): void {
  const before = game.view;
  const { object: host } = currentOrLastKnown(before, id);
  const prompt = (): string => prompts.topOrBottom(before, spell.id, id);
  const asking = { player: characteristics.controller, rule: "702.140c", prompt };
  const onTop = pickOne(game, asking, offerWords(["top", "bottom"])) === "top";
  const added: Component = {
    ...asComponent(spell),
    // A copy of a permanent spell becomes a token as it resolves (608.3f).
    kind: spell.kind === "copy" ? "token" : spell.kind,
    merged: { timestamp: game.timestamp(), onTop },
  };
  const others = host.components ?? [asComponent(host)];
  // 123.5b, 613.7k.
  const stickers = [...host.stickers, ...spell.stickers.map((one) => ({ ...one, timestamp: game.timestamp() }))];
  removeObject(game, spell.id, before, [id], true);
  game.updateObject(id, { ...representedBy(onTop ? [added, ...others] : [...others, added]), stickers });
  game.update({ changes: extendedTo(game.state.changes, spell.id, id) });
  game.log("event", "702.140c", () => story.merges(before, game.view, spell.id, id, onTop));
  performEvents(game, [{ kind: "action", name: "mutate", object: id }]);
}
