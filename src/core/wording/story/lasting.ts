/** The sentences of the story, for continuous effects that begin. */

import { describeEffects } from "../../../cards/describe/index.ts";
import type { Change, Duration, Ref } from "../../../cards/index.ts";
import type { GameView } from "../../information.ts";
import type { AppliedChange, Context, Entity } from "../../state.ts";
import { told } from "../in-play.ts";
import { namesIn } from "../names.ts";

/** The objects and players that an effect applies to, and its changes with their numbers and copied values fixed. */
export interface Affected {
  readonly group: readonly Entity[];
  readonly changes: readonly AppliedChange[];
}

const AFFECTED: Ref = { ref: "saved", name: "(affected)" };
const ORIGINAL: Ref = { ref: "saved", name: "(original)" };

/** The change as the card words it, but with the values that were fixed for it. */
function asFixed(change: Change, fixed: readonly AppliedChange[]): Change {
  if (change.change === "copy") return { ...change, of: ORIGINAL };
  const stats = fixed.flatMap((one) => (one.change === "boost" || one.change === "set stats" ? [one] : []));
  return stats.find((one) => one.change === change.change) ?? change;
}

/** Rewords two sentences that the vocabulary describes literally, so that they read as a player would say them. */
function colloquial(sentence: string): string {
  return sentence
    .replace(/^Each object in any zone deals damage that can't be prevented/, "Damage can't be prevented")
    .replace(
      /(doesn't|don't) untap in \S+ untap step until after (its|\S+)/g,
      (_, verb: string, whose: string) => `won't untap in ${verb === "don't" && whose === "its" ? "their" : whose}`,
    );
}

/** With nothing in `affected`, the effect only changes the rules for whatever `to` describes, now or later. */
export function continuousEffectBegins(
  view: GameView,
  context: Context,
  effect: { readonly to: Ref; readonly changes: readonly Change[]; readonly until: Duration },
  affected: readonly Affected[],
): string {
  const sentence = (to: Ref, entities: readonly Entity[], fixed: readonly AppliedChange[]): string => {
    const original = fixed.find((change) => change.change === "become")?.face.name || "a face-down permanent";
    const changes = effect.changes.map((change) => asFixed(change, fixed));
    return told(view, context, ({ self, known }) =>
      describeEffects([{ do: "apply", to, changes, until: effect.until }], {
        self,
        known(ref) {
          if (ref === AFFECTED) return { text: namesIn(view, entities), plural: entities.length > 1 };
          return ref === ORIGINAL ? { text: original } : known?.(ref);
        },
      }),
    );
  };
  if (affected.length === 0) return colloquial(sentence(effect.to, [], []));
  const alike = Map.groupBy(affected, ({ changes }) => sentence(AFFECTED, [], changes));
  const sentences = [...alike.values()].map((groups) =>
    sentence(
      AFFECTED,
      groups.flatMap(({ group }) => group),
      groups[0]?.changes ?? [],
    ),
  );
  return colloquial(sentences.join(" "));
}
