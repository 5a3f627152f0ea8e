/** The glossary: the official one, or else each keyword with our gloss of its rule. */
import { slugOf } from "../cards/names.ts";
import { keywordPages } from "../library/keyword-pages.ts";
import { escapeHtml } from "../markup/html.ts";
import type { KeywordEntry } from "../reference/keywords.ts";
import type { GlossaryEntry, Reference } from "../reference/model.ts";
import { ruleLinkHtml, ruleParagraphsHtml } from "./linked-text.ts";
import { firstStatement } from "./rulebook.ts";

export interface Term {
  readonly term: string;
  /** Unique on the page. */
  readonly id: string;
  readonly html: string;
}

function glossed({ name, slug, rule }: KeywordEntry): Term[] {
  const statement = firstStatement(rule);
  if (!statement) return [];
  const html = `${ruleParagraphsHtml(statement.text)}<p>See rule ${ruleLinkHtml(statement.number)}.</p>`;
  return [{ term: name, id: slug, html }];
}

/** Links the terms in "See Active Player." */
function withSeeAlso(html: string, ids: ReadonlySet<string>): string {
  return html.replace(/(?<=\bSee (?:also )?)\p{Lu}[^.<&]*(?=\.)/gu, (named: string): string => {
    const link = (term: string): string =>
      ids.has(slugOf(term)) ? `<a href="#${escapeHtml(slugOf(term))}">${term}</a>` : term;
    return ids.has(slugOf(named))
      ? link(named)
      : named
          .split(/(,? and |, )/)
          .map(link)
          .join("");
  });
}

export function glossaryTerms(reference: Reference): Term[] {
  if (!reference.edition) return keywordPages(reference).flatMap(glossed);
  const { glossary } = reference.edition;
  const ids = new Set(glossary.map(({ term }: GlossaryEntry): string => slugOf(term)));
  const taken = new Set<string>();
  return glossary.map(({ term, text }: GlossaryEntry): Term => {
    let id = slugOf(term);
    while (taken.has(id)) id += "-2";
    taken.add(id);
    return { term, id, html: withSeeAlso(ruleParagraphsHtml(text), ids) };
  });
}
