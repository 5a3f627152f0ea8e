/** Runs searches and shows how each went: results, advice, or a failure with a way to try again. */
import type { Answer, Request } from "../answer.ts";
import { addressOf } from "./address.ts";
import { examples, wayOut } from "./advice.ts";
import { ask } from "./connection.ts";
import { element } from "./element.ts";
import { resultItem } from "./result-item.ts";

/** Resolves when the search is on show, with no answer if it failed, was blank or was overtaken by a later one. */
export type Show = (request: Request) => Promise<Answer | undefined>;

/** A quicker answer replaces the last one without a flicker. */
const SLOW_MS = 250;

function summary(query: string, { results, more }: Answer): string {
  if (results.length === 0) return `Nothing found for “${query.length > 80 ? `${query.slice(0, 80)}…` : query}”.`;
  if (more) return `The best ${results.length} results`;
  return results.length === 1 ? "1 result" : `${results.length} results`;
}

/** `more` makes the control that leads to further results. */
export function resultList(container: HTMLElement, more: (request: Request) => HTMLElement): Show {
  const status = element("p", { class: "search-status", role: "status" });
  const body = element("div", {});
  container.replaceChildren(status, body);
  let latest: Request | undefined;

  function draw(state: string, message: string, ...content: HTMLElement[]): void {
    container.dataset.state = state;
    status.textContent = message;
    body.replaceChildren(...content);
  }

  function drawAnswer(request: Request, answer: Answer): void {
    const notes = answer.notes.map((note) => element("p", { class: "search-note" }, note));
    const message = summary(request.query, answer);
    if (answer.results.length === 0) {
      draw("nothing", message, ...notes, ...wayOut(request));
      return;
    }
    const list = element("ol", { "aria-label": "Search results" }, ...answer.results.map(resultItem));
    draw("results", message, ...notes, list, ...(answer.more ? [more(request)] : []));
  }

  function drawFailure(request: Request): void {
    const retry = element("button", { type: "button", class: "button" }, "Try again");
    retry.addEventListener("click", async () => {
      // When this page's own scripts are gone after a deploy, only a new page helps.
      await show(request);
      if (latest === request && container.dataset.state === "failed" && navigator.onLine) {
        const alive = await fetch(addressOf(request), { cache: "reload" }).catch(() => undefined);
        if (alive?.ok) location.assign(addressOf(request));
      }
    });
    draw("failed", "Search couldn’t be loaded. Check your connection.", element("p", { class: "search-note" }, retry));
  }

  async function show(request: Request): Promise<Answer | undefined> {
    latest = request;
    if (request.query.trim() === "") {
      draw("blank", "Search cards, rulings, rules and proofs.", examples());
      return undefined;
    }
    const slow = setTimeout(() => {
      if (latest !== request) return;
      container.dataset.state = "searching";
      status.textContent = "Searching…";
    }, SLOW_MS);
    const answer = await ask(request).catch((error: unknown) => console.warn(error));
    clearTimeout(slow);
    if (latest !== request) return undefined;
    if (answer) drawAnswer(request, answer);
    else drawFailure(request);
    return answer ?? undefined;
  }
  return show;
}
