/** An official ruling. If it is outdated, the warning comes before its text. */
import type { ComponentChildren, JSX } from "preact";
import { href } from "../markup/href.ts";
import { type Link, type LinkedText, linkedWords, Ref, words } from "./Words.tsx";

/** Why a ruling no longer holds. */
export interface Warning {
  readonly rule: Link;
  /** What is true now. */
  readonly note: LinkedText;
  /** Its rules change in the list of outdated rulings, without the base path. That list itself gives none. */
  readonly changeUrl?: string | undefined;
}

/** A page that plays a ruling out or, if the ruling is outdated, today's rule. */
export interface RulingProof {
  readonly title: string;
  /** Without the base path. */
  readonly url: string;
  /** The cards that it uses in place of the one whose page this is. */
  readonly otherCards: readonly Link[];
}

export interface ShownRuling {
  /** Empty where the official rulings aren't synced. */
  readonly text: LinkedText;
  readonly warning?: Warning | undefined;
  readonly proofs: readonly RulingProof[];
}

export function OutdatedWarning({ rule, note, changeUrl }: Warning): JSX.Element {
  return (
    <p class="outdated">
      <b>
        Outdated under rule <Ref {...rule} />.
      </b>{" "}
      {linkedWords(note)}{" "}
      {changeUrl && (
        <a class="what-changed" href={href(changeUrl)}>
          What changed
        </a>
      )}
    </p>
  );
}

export function OldRulingLabel(): JSX.Element {
  return <p class="label old-ruling">The old ruling</p>;
}

export function RulingText({ text }: { text: LinkedText }): JSX.Element {
  return <p class="ruling">{linkedWords(text)}</p>;
}

function Proof({ proof, corrects }: { proof: RulingProof; corrects: boolean }): JSX.Element {
  const { title, url, otherCards } = proof;
  return (
    <p class="proof">
      {corrects ? <span class="badge warn">Today’s rule</span> : <span class="badge good">Proved</span>}{" "}
      <a href={href(url)}>{words(title)}</a>
      {otherCards.length > 0 && (
        <small>
          Demonstrated with {otherCards.length === 1 ? "another card" : "other cards"}:{" "}
          {otherCards.map(
            (card: Link, index: number): JSX.Element => (
              <>
                {index > 0 && ", "}
                <Ref {...card} />
              </>
            ),
          )}
          .
        </small>
      )}
    </p>
  );
}

interface ItemProps {
  readonly ruling: ShownRuling;
  readonly anchor?: string;
  /** What stands above it, where a reader must be told the card first. */
  readonly heading?: ComponentChildren;
  /** The line under it, which says where and when it was given. */
  readonly children?: ComponentChildren;
}

/** A ruling in a list of the class "card-rulings". */
export function RulingItem({ ruling, anchor, heading, children }: ItemProps): JSX.Element {
  const { text, warning, proofs } = ruling;
  return (
    <li id={anchor}>
      {heading && <h3>{heading}</h3>}
      {warning && <OutdatedWarning {...warning} />}
      {warning && text.length > 0 && <OldRulingLabel />}
      {text.length > 0 && <RulingText text={text} />}
      {proofs.map(
        (proof: RulingProof): JSX.Element => (
          <Proof proof={proof} corrects={warning !== undefined} />
        ),
      )}
      {children && <footer>{children}</footer>}
    </li>
  );
}

export function Unofficial(): JSX.Element {
  return <span class="badge">Scryfall’s note, not official</span>;
}
