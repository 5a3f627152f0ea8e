/** What the reader has to go on: the board, the plays and the cards. It is given a puzzle, which holds no answer. */
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../../playground/view/Board.tsx";
import { frameOf, type Table } from "../../playground/view/Piece.tsx";
import { Sheet } from "../../playground/view/Sheet.tsx";
import { OurWords, Words } from "../../playground/view/Words.tsx";
import type { Thing } from "../../scenario/next/views.ts";
import type { Printed, Puzzle } from "../question.ts";

/** `children` are the question and its controls. */
export function PuzzleView({ puzzle, children }: { puzzle: Puzzle; children: ComponentChildren }): JSX.Element {
  const { board, objects, notes, plays, cards } = puzzle;
  const [selected, select] = useState<Thing>();
  const touched = objects.find(({ key }) => `object ${key}` === selected);
  const card = cards.find(({ name }) => name === touched?.name.replace(" (face down)", ""));
  const table: Table = {
    ...{ objects, changed: new Set(), selected: card && selected, marks: undefined, twins: new Map(), leaving: [] },
    touch: (thing): void => select(thing === selected ? undefined : thing),
  };
  return (
    <div class="pg-result">
      <div class="pg-game">
        <div class="practice-set-up">
          <p class="pg-hint">The board at the start. Cards are as printed, before any effect. Touch one to read it.</p>
          <Board table={table} board={board} earlier={board} />
        </div>
        <div class="pg-side">
          {notes.length > 0 && (
            <p class="practice-notes">
              <Words text={notes.join(" ")} />
            </p>
          )}
          {plays.length > 0 && (
            <div>
              <h3 class="label">The plays</h3>
              <ol class="practice-plays" aria-label="The plays">
                {plays.map((play) => (
                  <li>
                    <Words text={play} />
                  </li>
                ))}
              </ol>
              <p class="pg-hint">The stack empties after each play, unless the next line says what is still on it.</p>
            </div>
          )}
          {children}
          {card && (
            <Sheet key={selected} title={card.name} refusal={undefined} close={() => select(undefined)}>
              <CardText card={card} />
              {card.paraphrased && <OurWords />}
            </Sheet>
          )}
        </div>
      </div>
      <div class="practice-panel">
        <h3 class="label">The cards</h3>
        <ul class="practice-cards" aria-label="The cards">
          {cards.map((each) => (
            <li>
              <CardText card={each} />
            </li>
          ))}
        </ul>
        {cards.some(({ paraphrased }) => paraphrased) && <OurWords />}
        <p class="pg-hint">Apart from any cards named above, each library holds only Wastes, a basic land.</p>
      </div>
    </div>
  );
}

function CardText({ card }: { card: Printed }): JSX.Element {
  const { name, manaCost, typeLine, text, power, toughness, loyalty, defense } = card;
  const stats = power === undefined ? (loyalty ?? defense) : `${power}/${toughness}`;
  return (
    <div class={`pg-whole ${frameOf(card)}`}>
      <p class="pg-whole-name">
        <b>{name}</b>{" "}
        <span>
          <Words text={manaCost} />
        </span>
      </p>
      <p class="pg-whole-type">{typeLine}</p>
      {text.split("\n").map(
        (line) =>
          line && (
            <p>
              <Words text={line} />
            </p>
          ),
      )}
      {stats !== undefined && <span class="pg-stats">{stats}</span>}
    </div>
  );
}
