/** The moves and choices that a script has made, so that a reader can take one back or make it differently. */

import { ANNOUNCED } from "./announced.ts";
import type { Stops } from "./stops.ts";
import type { Past } from "./views.ts";

const ONWARD: Readonly<Record<string, "resolve" | "turn">> = {
  resolve: "resolve",
  resolveAll: "resolve",
  advanceTo: "turn",
};

export function historyOf(stops: Stops): Past[] {
  const { source, statements } = stops.outline;
  const { steps } = stops.after(stops.last);
  const byLine = Map.groupBy(steps, ({ line }) => line);
  return statements.flatMap(({ start, method, options }, index): Past[] => {
    if (method === "" || method === "put") return [];
    const own = byLine.get(source.slice(0, start).split("\n").length) ?? [];
    const wanted = method === "choose" ? "choice" : Object.hasOwn(ONWARD, method) ? ONWARD[method] : "action";
    const [told] = own.filter(({ kind }) => kind === wanted).slice(wanted === "turn" ? -1 : 0);
    // A play that waited for an answer is told on the line of that answer.
    const waited = wanted === "action" && statements[index + 1]?.method === "choose";
    const text = told?.text ?? (waited ? toldLater(stops, index + 1) : undefined);
    if (text === undefined) return [];
    // Statements that share a line take its steps in turn.
    if (told) own.splice(own.indexOf(told), 1);
    const announced = ANNOUNCED.filter((name) => options?.properties.has(name));
    return [{ statement: index + 1, kind: method === "choose" ? "choice" : "move", text, announced }];
  });
}

function toldLater(stops: Stops, statement: number): string | undefined {
  const before = stops.after(statement - 1).steps.length;
  return stops.after(stops.last).steps.find(({ kind }, index) => index >= before && kind === "action")?.text;
}
