/** Clauses that change a combat under way, or add steps to the turn. */

import type { Amount, Step } from "../../../cards/index.ts";
import { oneOf, phrase, table } from "../../parser/combinators.ts";
import type { Effects } from "../../tree/meanings.ts";
import { count } from "../nouns/amounts.ts";
import { objects, players } from "../nouns/things.ts";
import type { Instruction } from "./deeds.ts";

const added = table<readonly Step[]>({
  "upkeep step(s)": ["upkeep"],
  "end step(s)": ["end"],
  "beginning phase(s)": ["untap", "upkeep", "draw"],
});
const after = table({ "after this step": "step", "after this phase": "phase" });

function howOften(times: Amount): { readonly times?: Amount } {
  return times === 1 ? {} : { times };
}

export const turnChanges: Instruction = oneOf<Effects>(
  phrase`${players} get(s) ${count} additional ${added} ${after}`(({ ref }, times, steps, after) => [
    { do: "extra steps", who: ref, steps, after, ...howOften(times) },
  ]),
  phrase`there is an additional ${added} ${after}`((steps, after) => [{ do: "extra steps", steps, after }]),
  phrase`you may reselect which player or permanent ${objects} is attacking`(({ ref }) => [
    { do: "may", effects: [{ do: "reselect attack", what: ref }] },
  ]),
  phrase`${objects} (is|are) now attacking ${players}`(({ ref }, attacked) => [
    { do: "reselect attack", what: ref, among: attacked.ref },
  ]),
);
