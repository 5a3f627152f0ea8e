/** What a reader can do next, each with the script line that does it. */

import { attempt } from "../../core/actions.ts";
import type { Question } from "../../core/question.ts";
import type { PlayerId } from "../../core/state.ts";
import { reachPriority } from "../../core/turn/priority.ts";
import type { Seating } from "../seating.ts";
import { movesWith } from "./moves.ts";
import { codeFor, reasonOf, thingOf } from "./naming.ts";
import { onwardFrom } from "./onward.ts";
import { tableView } from "./table-view.ts";
import type { NextView, OptionView, QuestionView } from "./views.ts";

/** The whole table's status, or the plays with the object that has this key. */
export type Detail = "table" | { readonly movesWith: number };

function questionView(
  seating: Seating,
  { player, prompt, shape, min, max, options, lethal, quote, withheld }: Question,
): QuestionView {
  const views = [...options, ...(withheld?.() ?? [])].map(
    ({ entity, value, label, shown, barred }, index): OptionView => {
      const { text, paraphrased } = shown?.() ?? { text: label };
      const common = {
        label: text,
        paraphrased,
        lethal: lethal?.[index],
        obstacle: barred && reasonOf(seating, barred),
      };
      if (entity === undefined) return { ...common, code: JSON.stringify(value ?? label) };
      if (options.filter((other) => other.entity === entity).length > 1)
        return { ...common, code: JSON.stringify(label) };
      const thing = typeof value === "boolean" ? undefined : thingOf(seating.session.view, entity);
      return { ...common, code: codeFor(seating, entity), thing };
    },
  );
  return { player, prompt, quote: quote?.(), shape, min, max, options: views };
}

export function nextView(seating: Seating, detail: Detail | undefined): NextView {
  const { pending, state } = seating.session;
  const players = state.players.map((_, player) => codeFor(seating, player as PlayerId));
  // State-based actions and triggers that a set-up has left waiting come before any play.
  const checked = pending ? undefined : attempt(state, reachPriority(), []);
  return {
    players,
    question: pending && questionView(seating, pending.question),
    onward: checked && !checked.state.result ? onwardFrom(seating, checked.state) : [],
    table: detail === "table" ? tableView(seating, checked) : undefined,
    moves: checked && typeof detail === "object" ? movesWith(seating, checked.state, detail.movesWith) : undefined,
  };
}
