/** Text from the engine or a script, always drawn as text. */
import type { JSX } from "preact";
import { href } from "../../markup/href.ts";
import { splitSymbols } from "../../markup/symbols.ts";
import type { Cited } from "../../scenario/report.ts";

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
