/** Tells the reader why an ability that looked likely to trigger didn't. */

import type { EventPattern } from "../../cards/index.ts";
import type { Game } from "../game.ts";
import { matchesEvent, matchesShape, subjectOf } from "../query/patterns.ts";
import type { Context, PastEvent } from "../state.ts";
import type { View } from "../view.ts";
import { objectWanted } from "../wording/in-play.ts";
import * as story from "../wording/story/triggers.ts";

interface Missed {
  readonly view: View;
  readonly context: Context;
  readonly patterns: readonly EventPattern[];
}

const TELLING: readonly PastEvent["kind"][] = ["cast", "move", "mana", "draw"];
const MOST_TOLD = 3;

function wrongObject(
  game: Game,
  { view, context, patterns }: Missed,
  events: readonly PastEvent[],
): string | undefined {
  for (const pattern of patterns) {
    const { object: wanted, ...rest } = pattern;
    if (!wanted || wanted.is || !TELLING.includes(pattern.event)) continue;
    const event = events.find((one) => matchesEvent(view.query(context), rest, one));
    const subject = event && subjectOf(pattern, event);
    if (!subject || subject.object.id === context.source) continue;
    return story.wrongObject(
      game.view,
      context.source,
      subject.object.id,
      objectWanted(game.view, context, pattern, wanted),
    );
  }
  return undefined;
}

/** A permanent's own enters or leaves ability that it didn't have at the moment that counted. */
function lostAbility(game: Game, event: PastEvent): void {
  if (event.kind !== "move") return;
  const info = event.to === "battlefield" ? event.subject : event.from === "battlefield" ? event.was : undefined;
  if (!info?.characteristics.lostPrintedAbilities) return;
  const face = info.object.copied ?? info.object.card.faces[info.object.face];
  const had = face?.abilities.some(
    (ability) =>
      ability.kind === "triggered" &&
      "on" in ability.trigger &&
      ability.trigger.on.some((pattern) => pattern.object?.is === "self" && matchesShape(pattern, event)),
  );
  const rule = event.to === "battlefield" ? "603.6b" : "603.10a";
  if (had) game.log("near miss", rule, () => story.lostAbilities(game.view, info.object.id));
}

export function explainMisses(game: Game, missed: readonly Missed[], events: readonly PastEvent[]): void {
  const reasons = new Set(missed.slice(0, 20).flatMap((candidate) => wrongObject(game, candidate, events) ?? []));
  for (const reason of [...reasons].slice(0, MOST_TOLD))
    game.log("near miss", "603.2", () => reason, { topic: "unmatched trigger" });
  for (const event of events.slice(0, 20)) lostAbility(game, event);
}
