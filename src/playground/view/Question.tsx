/** The controls that the answer to the game's question needs. Options that are on the board can be touched there too. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { OptionView, Thing } from "../../scenario/next/views.ts";
import { bestDivision, type Picked, type Picking, pickOption } from "../picking.ts";
import { literal } from "../script/lines.ts";
import { CardPicker } from "./CardPicker.tsx";
import { Button, Chip, Stepper } from "./controls.tsx";
import { OurWords, Quote, Words } from "./Words.tsx";

interface Props {
  readonly id: string;
  readonly picking: Picking & { is: "answer" };
  /** The number that tells an object from others of its name, as " #2", or "". */
  twinOf(thing: Thing | undefined): string;
  act(picked: Picked): void;
}

/** Longer lists of options, such as the creature types, get a box to narrow them. */
const MOST_OPTIONS = 12;

export function Question(props: Props): JSX.Element {
  const Answer = { one: Options, many: Options, order: Options, number: Amount, divide: Division, name: Name }[
    props.picking.question.shape
  ];
  const { quote, options } = props.picking.question;
  return (
    <>
      {quote && <Quote quote={quote} />}
      <Answer {...props} />
      {options.some(({ paraphrased }) => paraphrased) && <OurWords />}
    </>
  );
}

function Options({ picking, twinOf, act }: Props): JSX.Element {
  const { question, picked } = picking;
  const { shape, options, min, max } = question;
  const [filter, setFilter] = useState("");
  const wanted = filter.trim().toLowerCase();
  const position = (label: string): number => label.toLowerCase().indexOf(wanted);
  const matching = options
    .map((option, index) => ({ ...option, index }))
    .filter(({ label }) => position(label) >= 0)
    .sort((a, b) => Math.sign(position(a.label)) - Math.sign(position(b.label)));
  const shown = matching.slice(0, shape === "one" ? MOST_OPTIONS : 200);
  const submit = (): void => act({ code: `[${picked.map((index) => options[index]?.code).join(", ")}]` });
  const range = min === max ? `${min}` : min === 0 ? `up to ${max}` : `${min} to ${max}`;
  return (
    <>
      {options.length > MOST_OPTIONS && (
        <input
          type="search"
          aria-label="Find an option"
          placeholder={`Type to search ${options.length} options`}
          onInput={(event) => setFilter(event.currentTarget.value)}
        />
      )}
      <div class="pg-chips pg-options">
        {shown.map(({ label, thing, obstacle, index }) => (
          <Chip
            key={index}
            isOn={shape === "one" ? undefined : picked.includes(index)}
            press={() => act(pickOption(picking, index))}
          >
            {shape === "order" && picked.includes(index) && `${picked.indexOf(index) + 1}. `}
            <Words text={label + twinOf(thing)} /> {obstacle && <small>not allowed</small>}
          </Chip>
        ))}
        {matching.length > shown.length && <span class="pg-more">and {matching.length - shown.length} more</span>}
        {matching.length === 0 && <span class="pg-more">No option matches.</span>}
      </div>
      {shape !== "one" && (
        <p class="pg-row">
          <Button isPrimary isOff={shape === "many" && (picked.length < min || picked.length > max)} press={submit}>
            Done
          </Button>
          <span class="pg-hint">
            {shape === "order" ? "Touch them in order. The rest follow as listed." : `Pick ${range}.`}
          </span>
        </p>
      )}
    </>
  );
}

function Amount({ picking: { question }, act }: Props): JSX.Element {
  const { min, max } = question;
  const [amount, setAmount] = useState(min);
  return (
    <div class="pg-amount">
      <Stepper
        label="Amount"
        note={max > 999 ? undefined : `${min} to ${max}`}
        value={amount}
        min={min}
        max={max}
        set={setAmount}
      />
      <Button isPrimary press={() => act({ code: String(amount) })}>
        Done
      </Button>
    </div>
  );
}

function Division({ picking: { question }, twinOf, act }: Props): JSX.Element {
  const { options, min, max } = question;
  const best = bestDivision(question);
  const [shares, setShares] = useState(best);
  const total = shares.reduce((sum, share) => sum + share, 0);
  const pairs = options.flatMap(({ code }, index) => (shares[index] ? [`[${code}, ${shares[index]}]`] : []));
  const isCombat = options.some(({ lethal }) => lethal !== undefined);
  const noteOn = ({ lethal }: OptionView): string | undefined =>
    lethal === undefined ? undefined : `${lethal} is lethal`;
  return (
    <>
      {options.map((option, index) => (
        <Stepper
          label={option.label + twinOf(option.thing)}
          note={noteOn(option)}
          value={shares[index] ?? min}
          min={min}
          max={max}
          set={(share) => setShares(shares.with(index, share))}
        />
      ))}
      <p class="pg-row">
        <Button isPrimary isOff={total !== max} press={() => act({ code: `[${pairs.join(", ")}]` })}>
          Done
        </Button>
        {isCombat && shares.join() !== best.join() && <Button press={() => setShares(best)}>Most through</Button>}
        <span class="pg-hint">
          {isCombat && shares.join() === best.join()
            ? "This split gets the most through."
            : `${total} of ${max} assigned.`}
        </span>
      </p>
    </>
  );
}

function Name({ id, act }: Props): JSX.Element {
  const [name, setName] = useState("");
  return (
    <CardPicker id={`${id}-answer`} name={name} setName={setName} pick={(chosen) => act({ code: literal(chosen) })} />
  );
}
