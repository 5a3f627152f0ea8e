/** Text from the engine or a script, always drawn as text. */
import type { JSX } from "preact";
import { href } from "../../markup/href.ts";
import { splitSymbols } from "../../markup/symbols.ts";
import type { Cited, Quotation } from "../../scenario/report.ts";

/** With mana symbols drawn. */
export function Words({ text }: { text: string }): JSX.Element {
  const parts = splitSymbols(text).map((part) =>
    part.kind === "text" ? (
      part.text
    ) : (
      <abbr class={part.className} title={part.label}>
        {part.text}
      </abbr>
    ),
  );
  return <>{parts}</>;
}

/** An ability's text. Our own words are labelled, so that nobody takes them for the card's. */
export function Quote({ quote }: { quote: Quotation }): JSX.Element {
  return (
    <span class="pg-quote">
      {" "}
      {quote.paraphrased ? (
        <>
          <i>In our words: </i>
          <Words text={quote.text} />
        </>
      ) : (
        <>
          “<Words text={quote.text} />”
        </>
      )}
    </span>
  );
}

/** Follows a list of abilities or choices, some of which aren't in the card's own words. */
export function OurWords(): JSX.Element {
  return <p class="pg-hint">In our words, which may differ from the card’s.</p>;
}

export function RuleLink({ of }: { of: Cited | undefined }): JSX.Element | null {
  const { rule, reworded } = of ?? {};
  if (!rule) return null;
  return (
    <a class="pg-rule" href={href(`/rules/${rule.slice(0, 3)}/${rule.includes(".") ? `#${rule}` : ""}`)}>
      <span class="visually-hidden">Rule </span>
      {rule}
      {reworded && <small title="The engine follows another edition’s wording of this rule."> [reworded]</small>}
    </a>
  );
}

/** Class names, leaving out those that don't apply. */
export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
