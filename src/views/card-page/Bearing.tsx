/** The few rules that bear on a card, each with the reason, and its keywords. */
import type { JSX } from "preact";
import { href } from "../../markup/href.ts";
import { Edition } from "../Edition.tsx";
import { type Link, Ref, words } from "../Words.tsx";

export interface BearingRule {
  readonly rule: Link;
  readonly title: string;
  readonly reason: string;
  /** The start of the rule's text. */
  readonly excerpt: string;
}

export interface CardKeyword {
  readonly name: string;
  readonly slug: string;
}

export interface BearingProps {
  /** The date of the edition that is quoted. */
  readonly effective: string;
  readonly rules: readonly BearingRule[];
  readonly keywords: readonly CardKeyword[];
}

function ruleItem({ rule, title, reason, excerpt }: BearingRule): JSX.Element {
  return (
    <li>
      {rule.address ? <Ref {...rule} /> : <span>{rule.label}</span>}{" "}
      <span>
        <b>{words(`${title}.`)}</b> {words(reason)}
        {excerpt && <small>{words(excerpt)}</small>}
      </span>
    </li>
  );
}

export function Bearing({ effective, rules, keywords }: BearingProps): JSX.Element {
  return (
    <>
      {rules.length > 0 && (
        <>
          <h2 id="rules">Rules that bear on it</h2>
          <ul class="bearing">{rules.map(ruleItem)}</ul>
          <Edition effective={effective} />
        </>
      )}
      {keywords.length > 0 && (
        <p class="inline-links">
          <b>Keywords</b>{" "}
          {keywords.map(
            ({ name, slug }: CardKeyword): JSX.Element => (
              <a href={href(`/keywords/${slug}/`)}>{name}</a>
            ),
          )}
        </p>
      )}
    </>
  );
}
