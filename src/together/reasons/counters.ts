/** Reasons from counters. */

import type { Record } from "../games/record.ts";
import { abilitiesOfCard } from "../stagings/stage.ts";
import type { Maybe } from "./reason.ts";

const RETURNS = { "+1/+1": "undying", "-1/-1": "persist" } as const;

/** A +1/+1 counter and a -1/-1 counter cancel out, which readies undying or persist again. */
export function ofCounters(record: Record): Maybe[] {
  return record.events.map(({ what }): Maybe => {
    if (what.kind !== "remove counters" || what.rule !== "704.5q" || what.object === undefined) return false;
    const [piece, now] = [record.asked(what.object), record.played.end.objects[what.object]];
    if (!piece || !now) return false;
    const [, keyword] =
      Object.entries(RETURNS).find(
        ([counter, name]) =>
          !now.counters[counter] &&
          abilitiesOfCard(piece.card).some((one) => one.kind === "keyword" && one.keyword === name),
      ) ?? [];
    return {
      text: `The +1/+1 and -1/-1 counters on ${record.name(now.id)} cancel out${keyword ? `, so no counter is left to stop its ${keyword}` : ""}.`,
      rules: ["704.5q"],
      point: "counters cancel",
      weight: keyword ? 9 : 0,
      about: piece.id,
    };
  });
}
