/** A permanent that would have had a part in an event, but has just left the battlefield. */

import type { EventPattern } from "../../cards/index.ts";
import { currentOrLastKnown } from "../../core/information.ts";
import { matchesEvent } from "../../core/query/patterns.ts";
import { contextOf, type PastEvent } from "../../core/state.ts";
import { View } from "../../core/view.ts";
import type { Record } from "../games/record.ts";
import type { Maybe } from "./reason.ts";

export function ofDepartures(record: Record): Maybe[] {
  const events = record.events.slice(0, 40);
  return events.flatMap(({ what: leaving, before, at }, index): Maybe[] => {
    if (leaving.kind !== "move" || leaving.from !== "battlefield" || !leaving.was) return [];
    const [piece, remover] = [record.asked(leaving.object), record.asked(leaving.cause)];
    if (!piece || !remover || remover === piece) return [];
    const { id } = leaving.was.object;
    const view = View.of(before);
    const query = view.query(contextOf(currentOrLastKnown(view, id)));
    // Only the later events of the same spell or ability count, since those happen while the permanent is away.
    const later = events
      .slice(index + 1)
      .filter((one) => one.at > at && one.what.cause === leaving.cause)
      .flatMap(({ what }): PastEvent[] => {
        if (what.kind !== "move") return [what];
        const { object, subject, from, to } = what;
        if (to !== "battlefield" || !subject) return [];
        return from
          ? [what]
          : [
              {
                kind: "create",
                object,
                subject,
                player: subject.characteristics.controller,
                amount: 1,
                byEffect: true,
              },
              what,
            ];
      });
    return [...view.working("triggered"), ...view.working("replacement")].map(
      ({ source, instance: { ability } }): Maybe => {
        const isReplacement = ability.kind === "replacement";
        const patterns: readonly EventPattern[] = isReplacement
          ? [ability.on]
          : "on" in ability.trigger
            ? ability.trigger.on
            : [];
        const isBack = events.some(
          ({ what }) => what.kind === "move" && what.to === "battlefield" && record.piece(what.object) === piece,
        );
        const missed =
          source === id &&
          !isBack &&
          later.find((what) => patterns.some((one) => !one.object?.is && matchesEvent(query, one, what)));
        const deed =
          missed &&
          (missed.kind === "create" ? "the tokens are created" : `${record.name(leaving.cause ?? id)} does the rest`);
        return (
          (deed && {
            text: `${record.name(id)} has already left the battlefield when ${deed}, so its ability ${isReplacement ? "doesn't apply" : "doesn't trigger for that"}.`,
            rules: ["608.2c", isReplacement ? "113.6" : "603.10"],
            point: "gone too soon",
            weight: 9,
            about: piece.id,
          }) ||
          false
        );
      },
    );
  });
}
