/** The two questions that can be asked of any card at any step. */

import { currentOrLastKnown } from "../../core/information.ts";
import type { State } from "../../core/state.ts";
import { View } from "../../core/view.ts";
import { nameOf } from "../../core/wording/names.ts";
import { newest } from "../handles.ts";
import type { WhyNot } from "../report.ts";
import type { Entry } from "../session.ts";
import { whyNoDeath } from "./why-no-death.ts";
import { whyNoTrigger } from "./why-no-trigger.ts";

/** `entries` is the story up to the step, and `state` the game after it. */
export function whyNot(entries: readonly Entry[], state: State, key: number): WhyNot | undefined {
  if (key >= state.objects.length || !(state.objects[key] ?? state.departed[key])) return undefined;
  const view = View.of(state);
  const info = currentOrLastKnown(view, newest(state, key));
  const turn = entries.filter((entry) => entry.state.turn.number === state.turn.number);
  const inquiry = { view, info, name: nameOf(view, info.object.id), turn };
  return { trigger: whyNoTrigger(inquiry), die: whyNoDeath(inquiry) };
}
