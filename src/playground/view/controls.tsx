/** The small controls that the sheets and the dock are made of. */
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Reason } from "../../scenario/next/views.ts";
import { classes, RuleLink, Words } from "./Words.tsx";

interface ChipProps {
  readonly children: ComponentChildren;
  /** Set on a chip that can be on or off. */
  readonly isOn?: boolean;
  press(): void;
}

export function Chip({ children, isOn, press }: ChipProps): JSX.Element {
  return (
    <button type="button" class="pg-chip" aria-pressed={isOn} onClick={press}>
      {children}
    </button>
  );
}

export function Button(props: {
  children: ComponentChildren;
  isPrimary?: boolean;
  isOff?: boolean;
  press(): void;
}): JSX.Element {
  const { children, isPrimary, isOff, press } = props;
  return (
    <button
      type="button"
      class={classes("button", isPrimary && "primary")}
      aria-disabled={isOff}
      onClick={() => isOff || press()}
    >
      {children}
    </button>
  );
}

export function Group({ title, children }: { title: ComponentChildren; children: ComponentChildren }): JSX.Element {
  return (
    <fieldset class="pg-chips">
      <legend class="pg-subheading">{title}</legend>
      {children}
    </fieldset>
  );
}

export type Options<Value> = readonly (readonly [value: Value, text: string])[];

interface ChoiceProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly options: Options<Value>;
  set(value: Value): void;
}

/** A choice among a few options, all shown side by side. */
export function Segments<Value>({ label, value, options, set }: ChoiceProps<Value>): JSX.Element {
  return (
    <fieldset class="pg-segments" aria-label={label}>
      {options.map(([each, text]) => (
        <button type="button" aria-pressed={each === value} onClick={() => each === value || set(each)}>
          {text}
        </button>
      ))}
    </fieldset>
  );
}

export function Choice<Value>({ label, value, options, set }: ChoiceProps<Value>): JSX.Element {
  const onChange = (event: { currentTarget: HTMLSelectElement }): void => {
    const chosen = options[event.currentTarget.selectedIndex];
    if (chosen) set(chosen[0]);
  };
  return (
    <label class="pg-labelled">
      {label}
      <select value={options.findIndex(([each]) => each === value)} onChange={onChange}>
        {options.map(([, text], index) => (
          <option value={index}>{text}</option>
        ))}
      </select>
    </label>
  );
}

/** A drop-down list of actions. After one is chosen, it shows its own label again. */
export function Menu<Value>({ label, options, set }: Omit<ChoiceProps<Value>, "value">): JSX.Element {
  const onChange = ({ currentTarget }: { currentTarget: HTMLSelectElement }): void => {
    const chosen = options[currentTarget.selectedIndex - 1];
    currentTarget.selectedIndex = 0;
    if (chosen) set(chosen[0]);
  };
  return (
    <select class="pg-menu" aria-label={label} onChange={onChange}>
      <option value="">{label}…</option>
      {options.map(([, text], index) => (
        <option value={index}>{text}</option>
      ))}
    </select>
  );
}

interface StepperProps {
  readonly label: string;
  readonly note?: string;
  readonly value: number;
  readonly min?: number;
  readonly max?: number;
  /** While it is true, taps add up, and are set together afterwards. */
  readonly isBusy?: boolean;
  set(value: number): void;
}

export function Stepper({ label, note, value, min = 0, max = 9999, isBusy = false, set }: StepperProps): JSX.Element {
  const [draft, setDraft] = useState<number>();
  const sent = useRef<number | undefined>(undefined);
  const want = (wanted: number): void => {
    const within = Number.isFinite(wanted) ? Math.max(min, Math.min(max, Math.round(wanted))) : value;
    setDraft(within);
    if (isBusy) return;
    sent.current = within;
    if (within !== value) set(within);
  };
  useEffect(() => {
    if (isBusy || draft === undefined) return;
    if (draft === sent.current) setDraft(undefined);
    else want(draft);
  }, [isBusy, draft]);
  const shown = draft ?? value;
  return (
    <div class="pg-stepper">
      <span>
        <Words text={label} /> {note && <small>{note}</small>}
      </span>
      <button
        type="button"
        aria-label={`${label}: one fewer`}
        aria-disabled={shown <= min}
        onClick={() => want(shown - 1)}
      >
        −
      </button>
      <input
        type="number"
        aria-label={label}
        min={min}
        max={max}
        value={shown}
        onFocus={(event) => event.currentTarget.select()}
        onChange={(event) => want(event.currentTarget.valueAsNumber)}
      />
      <button
        type="button"
        aria-label={`${label}: one more`}
        aria-disabled={shown >= max}
        onClick={() => want(shown + 1)}
      >
        +
      </button>
    </div>
  );
}

export function Because({ reason }: { reason: Reason }): JSX.Element {
  return (
    <span>
      <Words text={reason.text} /> <RuleLink of={reason} />
    </span>
  );
}

export function Refused({ refusal }: { refusal: Reason | undefined }): JSX.Element | null {
  if (!refusal) return null;
  return (
    <p class="pg-notice bad pg-refusal" role="alert">
      <Because reason={refusal} />
    </p>
  );
}
