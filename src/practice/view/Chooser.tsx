/** Where the reader picks a level and topics, and sees how they are doing. */
import type { JSX } from "preact";
import { counted } from "../../markup/wording.ts";
import { Button, Chip, Group, Segments } from "../../playground/view/controls.tsx";
import { chosenIds, withoutAnswers } from "../dealing.ts";
import type { Progress, Stored } from "../progress.ts";
import { LEVELS, type Level, type Pile } from "../question.ts";

interface Props {
  readonly deck: readonly Pile[];
  readonly stored: Stored;
  change(how: (current: Progress) => Progress): void;
  start(): void;
  startOver(): void;
}

const LEVEL_OPTIONS = [[undefined, "Any"], ...LEVELS.map((level) => [level, level] as const)] as const;

function tally({ questions }: Progress, ids: readonly string[]): { asked: number; right: number; missed: number } {
  const records = ids.flatMap((id) => questions[id] ?? []);
  return {
    asked: records.length,
    right: records.filter(({ wrong }) => wrong === 0).length,
    missed: records.filter(({ due }) => due !== undefined).length,
  };
}

export function Chooser({ deck, stored: { progress, trouble }, change, start, startOver }: Props): JSX.Element {
  const { level } = progress;
  const topics = progress.topics.filter((topic) => deck.some(({ slug }) => slug === topic));
  const ids = chosenIds(deck, progress);
  const { asked, right, missed } = tally(progress, ids);
  const choose = (choice: Partial<Progress>): void => change((current) => ({ ...current, ...choice }));
  const toggle = (slug: string): void =>
    choose({ topics: topics.includes(slug) ? topics.filter((other) => other !== slug) : [...topics, slug] });
  const isDone = asked === ids.length && missed === 0;
  return (
    <div class="practice-panel">
      <p>
        See the board and the plays, and call the result. The rules then play it out. What you miss comes back later.
      </p>
      <Segments<Level | undefined>
        label="Level"
        value={level}
        options={LEVEL_OPTIONS}
        set={(to) => choose({ level: to })}
      />
      <div class="pg-row practice-start">
        {!isDone && (
          <Button isPrimary press={start}>
            {asked > 0 ? "Carry on" : "Start"}
          </Button>
        )}
        {isDone && asked > 0 && (
          <Button isPrimary press={() => change((current) => withoutAnswers(current, ids))}>
            Go through these again
          </Button>
        )}
        <p role="status">
          {ids.length === 0
            ? "No question fits. Pick another level or more topics."
            : `${counted(ids.length, "question")}.`}
          {asked > 0 && ` You've answered ${isDone ? "them all" : asked}, and got ${right} right the first time.`}
          {missed > 0 && ` ${missed} will come back.`}
        </p>
      </div>
      <Group title="Topics">
        <Chip isOn={topics.length === 0} press={() => choose({ topics: [] })}>
          All topics
        </Chip>
        {deck.map((pile) => {
          const own = chosenIds([pile], { topics: [], level });
          const done = tally(progress, own).asked;
          return (
            <Chip isOn={topics.includes(pile.slug)} press={() => toggle(pile.slug)}>
              {pile.title} <span class="practice-count">({done > 0 ? `${done} of ${own.length}` : own.length})</span>
            </Chip>
          );
        })}
      </Group>
      <p class="pg-row pg-hint">
        Your progress stays in this browser.
        {(progress.answered > 0 || trouble) && (
          <button type="button" class="pg-link" onClick={() => confirm("Forget all your answers?") && startOver()}>
            Start over
          </button>
        )}
      </p>
    </div>
  );
}
