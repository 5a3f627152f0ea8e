/** The game's question, with the controls that its answer needs. */
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { QuestionView } from "../../scenario/report.ts";
import { literal } from "../script/lines.ts";
import { CardPicker } from "./CardPicker.tsx";
import { Words } from "./Words.tsx";

interface Props {
  readonly id: string;
  readonly question: QuestionView;
  /** Takes the answer as a script expression. */
  answer(code: string): void;
}

/** Longer lists of options, such as the creature types, get a box to narrow them. */
const MOST_OPTIONS = 16;

export function Question(props: Props): JSX.Element {
  const Answer = { one: Options, many: Options, order: Options, number: Amount, divide: Division, name: Name }[
    props.question.shape
  ];
  return <Answer {...props} />;
}

function Options({ question, answer }: Props): JSX.Element {
  const { shape, options } = question;
  const [filter, setFilter] = useState("");
  const [picked, setPicked] = useState<readonly number[]>([]);
  const [least, most] = shape === "order" ? [options.length, options.length] : [question.min, question.max];
  const wanted = filter.trim().toLowerCase();
  const position = (label: string): number => label.toLowerCase().indexOf(wanted);
  const matching = options
    .map((option, index) => ({ ...option, index }))
    .filter(({ label }) => position(label) >= 0)
    .sort((a, b) => Math.sign(position(a.label)) - Math.sign(position(b.label)));
  const shown = matching.slice(0, shape === "one" ? MOST_OPTIONS : 200);
  const toggle = (index: number): void =>
    setPicked(picked.includes(index) ? picked.filter((other) => other !== index) : [...picked, index]);
  const choices = (
    <>
      {options.length > MOST_OPTIONS && (
        <input
          type="search"
          aria-label="Find an option"
          placeholder={`Type to search ${options.length} options`}
          onInput={(event) => setFilter(event.currentTarget.value)}
        />
      )}
      <div class="pg-moves">
        {shown.map(({ label, code, index }) => (
          <button
            key={index}
            type="button"
            class="pg-move"
            aria-pressed={shape === "one" ? undefined : picked.includes(index)}
            onClick={() => (shape === "one" ? answer(code) : toggle(index))}
          >
            {shape === "order" && picked.includes(index) && `${picked.indexOf(index) + 1}. `}
            <Words text={label} />
          </button>
        ))}
        {matching.length > shown.length && <span class="pg-more">and {matching.length - shown.length} more</span>}
        {matching.length === 0 && <span class="pg-more">No option matches.</span>}
      </div>
    </>
  );
  if (shape === "one") return choices;
  const range = least === most ? `${least}` : `${least} to ${Math.min(most, options.length)}`;
  return (
    <Confirm
      hint={shape === "order" ? "Pick them all, in order." : `Pick ${range}.`}
      isReady={picked.length >= least && picked.length <= most}
      submit={() => answer(`[${picked.map((index) => options[index]?.code).join(", ")}]`)}
    >
      {choices}
    </Confirm>
  );
}

function Amount({ question: { min, max }, answer }: Props): JSX.Element {
  const [amount, setAmount] = useState(min);
  return (
    <Confirm
      hint={max > 999 ? `${min} or more.` : `From ${min} to ${max}.`}
      isReady={Number.isInteger(amount) && amount >= min && amount <= max}
      submit={() => answer(String(amount))}
    >
      <input
        type="number"
        aria-label="Amount"
        min={min}
        max={max}
        defaultValue={min}
        onInput={(event) => setAmount(event.currentTarget.valueAsNumber)}
      />
    </Confirm>
  );
}

function Division({ question: { options, min, max }, answer }: Props): JSX.Element {
  const [shares, setShares] = useState(options.map(() => min));
  const total = shares.reduce((sum, share) => sum + share, 0);
  const pairs = options.flatMap(({ code }, index) => (shares[index] ? [`[${code}, ${shares[index]}]`] : []));
  return (
    <Confirm
      hint={`${total} of ${max} assigned.`}
      isReady={total === max && shares.every((share) => Number.isInteger(share) && share >= min)}
      submit={() => answer(`[${pairs.join(", ")}]`)}
    >
      {options.map(({ label }, index) => (
        <label class="pg-share">
          <input
            type="number"
            min={min}
            max={max}
            defaultValue={min}
            onInput={(event) => setShares(shares.with(index, event.currentTarget.valueAsNumber || 0))}
          />
          <Words text={label} />
        </label>
      ))}
    </Confirm>
  );
}

function Name({ id, answer }: Props): JSX.Element {
  const [name, setName] = useState("");
  return (
    <Confirm hint="Any card's name." isReady={name.trim() !== ""} submit={() => answer(literal(name.trim()))}>
      <CardPicker id={`${id}-answer`} name={name} setName={setName} />
    </Confirm>
  );
}

function Confirm(props: { hint: string; isReady: boolean; submit(): void; children: ComponentChildren }): JSX.Element {
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    if (props.isReady) props.submit();
  };
  return (
    <form class="pg-confirm" onSubmit={onSubmit}>
      {props.children}
      <p class="pg-row">
        <button type="submit" class="button primary" disabled={!props.isReady}>
          Answer
        </button>
        <span class="pg-hint">{props.hint}</span>
      </p>
    </form>
  );
}
