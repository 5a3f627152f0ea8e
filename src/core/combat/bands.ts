/** Banding and "bands with other" (702.22). */

import { offer, pickMany } from "../ask.ts";
import { has } from "../characteristics.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import { Refusal } from "../refusal.ts";
import type { ObjectId, PlayerId } from "../state.ts";
import type { View } from "../view.ts";
import * as prompts from "../wording/prompts/combat.ts";
import * as refusals from "../wording/refusals/combat.ts";
import * as story from "../wording/story/combat.ts";
import type { Attack } from "./attack.ts";
import { byOpposed } from "./requirements/declaration.ts";

function hasBanding(view: View, id: ObjectId): boolean {
  return view.keywordsOn(id, "banding").length > 0;
}

/** For each "bands with other" ability whose creature has that quality itself: all of the creatures that have it. */
function kindredGroups(view: View, creatures: readonly ObjectId[]): ObjectId[][] {
  return creatures.flatMap((id) =>
    view
      .keywordsOn(id, "bands with other")
      .map(({ keyword, query }) =>
        creatures.filter((other) => query.matches(currentOrLastKnown(view, other), keyword.filter ?? {})),
      )
      .filter((group) => group.includes(id)),
  );
}

/** 702.22j, 702.22k: whether these creatures' side divides the combat damage of a creature that they fight. */
export function takeOverAssignment(view: View, creatures: readonly ObjectId[]): boolean {
  return (
    creatures.some((id) => hasBanding(view, id)) || kindredGroups(view, creatures).some(({ length }) => length > 1)
  );
}

/** 702.22c, 702.22d. */
function bandObstacle(view: View, attacks: readonly Attack[]): Refusal | undefined {
  const band = attacks.map(([id]) => id);
  const isLegal =
    band.filter((id) => !hasBanding(view, id)).length <= 1 ||
    kindredGroups(view, band).some(({ length }) => length === band.length);
  if (band.length < 2 || !isLegal) return new Refusal(refusals.notABand(), "702.22c", "508.1e");
  return byOpposed(attacks).size > 1 ? new Refusal(refusals.bandIsSplit(), "702.22d", "802.3b", "508.1e") : undefined;
}

/** 508.1e: the attacking player names one band after another, for as long as one more could be made. */
export function declareBands(game: Game, player: PlayerId, attacks: readonly Attack[]): void {
  const { view } = game;
  let free = attacks;
  const canBand = (first: Attack): boolean =>
    has(currentOrLastKnown(view, first[0]).characteristics, "banding") &&
    free.some((second) => second !== first && !bandObstacle(view, [first, second]));
  while (free.some(canBand)) {
    const asking = { player, forTeam: true, rule: "508.1e", prompt: prompts.whichBand };
    const band = pickMany(
      game,
      asking,
      offer(
        game,
        free.map(([id]) => id),
      ),
      0,
      free.length,
    );
    if (band.length === 0) return;
    const obstacle = bandObstacle(
      view,
      free.filter(([id]) => band.includes(id)),
    );
    if (obstacle) throw obstacle;
    game.updateTurn({ bands: [...(game.state.turn.bands ?? []), band] });
    game.log("action", "702.22c", () => story.attackInBand(view, band));
    free = free.filter(([id]) => !band.includes(id));
  }
}
