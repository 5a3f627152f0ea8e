/** Games that were played, each told with its rules. The home page draws one too. */
import type { ComponentChild, JSX } from "preact";
import { href } from "../../markup/href.ts";
import { Ref, words } from "../../views/Words.tsx";
import type { LinkedSituation } from "../playing/link.ts";

const RULE_NUMBER = /\b(\d{3}\.\d+[a-z]*)\b/;

function Rule({ number }: { number: string }): JSX.Element {
  const place = number.includes(".") ? `#${number}` : "";
  return <Ref label={number} address={href(`/rules/${number.slice(0, 3)}/${place}`)} />;
}

function withRules(text: string): ComponentChild {
  return text
    .split(RULE_NUMBER)
    .map((part: string, index: number) => (index % 2 ? <Rule number={part} /> : words(part)));
}

export function Situations({ situations }: { situations: readonly LinkedSituation[] }): JSX.Element {
  return (
    <ol class="situations">
      {situations.map(({ title, outcome, rules, playground }: LinkedSituation) => (
        <li key={playground}>
          <h3>{words(title)}</h3>
          <p>{withRules(outcome)}</p>
          <footer>
            {rules.length > 0 && (
              <span>
                {rules.length === 1 ? "Rule" : "Rules"}
                {rules.map((number: string) => [" ", <Rule number={number} />])}
              </span>
            )}
            <a class="button" href={playground} rel="nofollow">
              Open this game
            </a>
          </footer>
        </li>
      ))}
    </ol>
  );
}
