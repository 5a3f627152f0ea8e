/** One result, drawn. */
import { href } from "../../markup/href.ts";
import { splitSymbols } from "../../markup/symbols.ts";
import { counted, longDate } from "../../markup/wording.ts";
import type { Result, Run } from "../answer.ts";
import { element } from "./element.ts";

const LABELS: Readonly<Record<Result["kind"], string>> = {
  together: "Cards together",
  proof: "Proof",
  guide: "Guide",
  page: "Page",
  correction: "Today’s rule",
  ruling: "Ruling",
  card: "Card",
  rule: "Rule",
  glossary: "Glossary",
  keyword: "Keyword",
  policy: "Policy",
};

/** A proof's label is its badge. */
const BADGES: Readonly<Partial<Record<Result["kind"], string>>> = { guide: "Playground", ruling: "Proved" };

function drawn(runs: readonly Run[]): (Node | string)[] {
  return runs.flatMap(({ text, hit }) => {
    const parts = splitSymbols(text).map((part) =>
      part.kind === "text" ? part.text : element("abbr", { class: part.className, title: part.label }, part.text),
    );
    return hit ? [element("mark", {}, ...parts)] : parts;
  });
}

function besideTitle({ otherCards, date, context, rule }: Result): string {
  const others = `and ${counted(otherCards, "other card")}`;
  return [otherCards > 0 ? others : "", date && longDate(date), context, rule && `Rule ${rule}`]
    .filter(Boolean)
    .join(" · ");
}

function warning({ rule, note }: NonNullable<Result["outdated"]>): HTMLElement {
  const lead = element("b", {}, `Outdated under rule ${rule}.`);
  return element("span", { class: "search-warning" }, lead, " ", ...drawn([{ text: note, hit: false }]), " ");
}

export function resultItem(result: Result): HTMLLIElement {
  const { outdated } = result;
  const badge = outdated ? undefined : BADGES[result.kind];
  const heading = element(
    "span",
    { class: "search-heading" },
    element("span", { class: "search-title" }, ...drawn(result.title)),
    " ",
    element("span", { class: "search-context" }, besideTitle(result)),
    " ",
    ...(result.playground && badge ? [element("span", { class: "badge good" }, badge), " "] : []),
  );
  const label = result.kind === "proof" && result.featured ? "Answer" : LABELS[result.kind];
  const link = element(
    "a",
    { href: href(result.url) },
    heading,
    outdated
      ? element("span", { class: "badge warn" }, "Outdated")
      : element("span", { class: result.kind === "proof" ? "badge good" : "search-kind" }, label),
    " ",
    ...(outdated ? [warning(outdated)] : []),
    element("span", { class: "search-excerpt" }, outdated ? "The old ruling: " : "", ...drawn(result.excerpt)),
  );
  return element("li", { "data-kind": result.kind, ...(result.featured && { class: "search-featured" }) }, link);
}
