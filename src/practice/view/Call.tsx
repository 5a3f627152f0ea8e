/** The question, and the controls that answer it. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Words } from "../../playground/view/Words.tsx";
import type { Puzzle } from "../question.ts";

interface Props {
  readonly puzzle: Puzzle;
  call(answer: string): void;
}

export function Call({ puzzle, call }: Props): JSX.Element {
  const { prompt, options } = puzzle;
  return (
    <fieldset class="practice-call">
      <legend>
        <Words text={prompt} />
      </legend>
      {options ? (
        <div class="pg-row">
          {options.map((option) => (
            <button type="button" class="button" onClick={() => call(option)}>
              {option}
            </button>
          ))}
        </div>
      ) : (
        <NumberCall puzzle={puzzle} call={call} />
      )}
    </fieldset>
  );
}

function NumberCall({ puzzle: { from = 0 }, call }: Props): JSX.Element {
  const [typed, setTyped] = useState(String(from));
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    call(String(Number(typed)));
  };
  const stepper = (label: string, sign: string, by: number): JSX.Element => (
    <button type="button" class="button" aria-label={label} onClick={() => setTyped(String(Number(typed) + by))}>
      {sign}
    </button>
  );
  return (
    <form class="pg-row" onSubmit={onSubmit}>
      {stepper("One less", "−", -1)}
      <input
        type="number"
        inputMode="numeric"
        required
        aria-label="Your answer"
        value={typed}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      {stepper("One more", "+", 1)}
      <button type="submit" class="button primary">
        Answer
      </button>
    </form>
  );
}
