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
  /** The ruling's place on that page, without the base path. */
  readonly url: string;
}

/** The cards in the games of a ruling's first proof, for a reader who is on one card's page. */
export type Casting = {
  /** The name to give a game that takes its card as a parameter. */
  readonly card?: string | undefined;
} & (
  | { readonly with: "this card" }
  /** "its cards" have the same ruling. With "other cards", none that the games depend on has it. */
  | {
      readonly with: "its cards" | "other cards";
      readonly cards: readonly Link[];
      /** Some of the games are played with the card itself, and `cards` are those of the rest. */
      readonly partly?: boolean;
      readonly unplayable: boolean;
    }
);

export interface ShownRuling {
  /** Empty where the official rulings aren't synced. */
  readonly text: LinkedText;
  readonly warning?: Warning | undefined;
  /** The first is the one whose games open in place. */
  readonly proofs: readonly RulingProof[];
  /** Absent away from a card's page. */
  readonly casting?: Casting | undefined;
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

function castingWords(casting: Casting): ComponentChildren {
  if (casting.with === "this card") return "Played with this card.";
  const { cards, unplayable } = casting;
  const links = cards.map((card: Link, index: number): ComponentChildren => [index > 0 && " and ", <Ref {...card} />]);
  const [others, have] = cards.length === 1 ? ["another card", "has"] : ["other cards", "have"];
  return [
    unplayable && "The engine can’t play this card yet. ",
    casting.partly ? "Shown partly with this card, and partly with " : "Shown with ",
    casting.with === "its cards" ? `${others} that ${have} this ruling` : others,
    cards.length > 0 && [": ", links],
    ".",
  ];
}

function Proofs({ proofs: [first, ...others], casting, warning }: ShownRuling): JSX.Element | null {
  if (!first) return null;
  const link = ({ title, url }: RulingProof): JSX.Element => <a href={href(url)}>{words(title)}</a>;
  return (
    <>
      <p class="proof">
        {warning ? <span class="badge warn">Today’s rule</span> : <span class="badge good">Proved</span>}{" "}
        {casting && castingWords(casting)}
        <small>
          From {link(first)}
          {others.map((proof: RulingProof): ComponentChildren => [" · ", link(proof)])}
        </small>
      </p>
      <details class="game" data-card={casting?.card}>
        <summary>Watch the game</summary>
        <p role="status" />
        <p>
          <a href={href(first.url)}>Open the proof’s page</a>
        </p>
      </details>
    </>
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
  const { text, warning } = ruling;
  return (
    <li id={anchor}>
      {heading && <h3>{heading}</h3>}
      {warning && <OutdatedWarning {...warning} />}
      {warning && text.length > 0 && <OldRulingLabel />}
      {text.length > 0 && <RulingText text={text} />}
      <Proofs {...ruling} />
      {children && <footer>{children}</footer>}
    </li>
  );
}

export function Unofficial(): JSX.Element {
  return <span class="badge">Scryfall’s note, not official</span>;
}
