/** A card's page, drawn from plain data. */
import type { JSX } from "preact";
import { href } from "../../markup/href.ts";
import { counted } from "../../markup/wording.ts";
import { type Question, Questions } from "../Questions.tsx";
import { Bearing, type BearingProps } from "./Bearing.tsx";
import { Formats, type FormatsProps } from "./Formats.tsx";
import { Printed, type PrintedCard } from "./Printed.tsx";
import { type EngineReading, Reading } from "./Reading.tsx";
import { type OwnRuling, Rulings } from "./Rulings.tsx";

/** All that the page says. It survives JSON unchanged. */
export interface CardPageProps {
  readonly card: PrintedCard;
  /** Absent unless the card is synced with its legalities. */
  readonly formats?: FormatsProps | undefined;
  /** Absent unless both the card and the rules are synced. */
  readonly bearing?: BearingProps | undefined;
  readonly rulings: readonly OwnRuling[];
  /** The pages that are about the card or, when `about` is false, those that only have it on a board. */
  readonly questions: { readonly about: boolean; readonly pages: readonly Question[] };
  readonly reading: EngineReading;
}

/** For search engines and link previews. */
export function cardDescription({ card, rulings }: CardPageProps): string {
  const offered = rulings.length > 0 ? `${counted(rulings.length, "ruling")} and the rules` : "The rules";
  return `${offered} for ${card.name} (${card.faces[0]?.typeLine}).`;
}

export function CardPage({ card, formats, bearing, rulings, questions, reading }: CardPageProps): JSX.Element {
  const query = `?card=${encodeURIComponent(card.name)}`;
  const play = href(`/play/${query}`);
  return (
    <div class="card-page">
      <h1>{card.name}</h1>
      <Printed {...card} />
      <div>
        {(reading.canTry || !reading.playable) && (
          <a class="button primary with-another" href={href(`/ask/${query}`)} rel="nofollow">
            With another card…
          </a>
        )}
        {formats && <Formats {...formats} />}
        {bearing && <Bearing {...bearing} />}
        {card.official && <Rulings rulings={rulings} play={play} />}
        {questions.pages.length > 0 && (
          <>
            <h2 id="questions">{questions.about ? "Questions about it" : "See it played"}</h2>
            <Questions pages={questions.pages} />
          </>
        )}
        <Reading {...reading} play={play} />
      </div>
    </div>
  );
}
