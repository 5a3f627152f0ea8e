/** The counters on a card or a player. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { literal } from "../script/lines.ts";
import { Menu, Stepper } from "./controls.tsx";
import type { Setting } from "./moment.tsx";

interface Props {
  readonly setting: Setting;
  /** The script's name for the card or player. */
  readonly holder: string;
  readonly counters: Readonly<Record<string, number>>;
  /** The kinds that are shown even when there are none. */
  readonly always: readonly string[];
  /** The kinds that are offered by name. */
  readonly usual: readonly string[];
}

export function Counters({ setting: { write, isBusy }, holder, counters, always, usual }: Props): JSX.Element {
  const [isNaming, setNaming] = useState(false);
  const kinds = [...new Set([...always, ...Object.keys(counters)])];
  const add = (kind: string, by: number): void =>
    write(`${holder}.${by > 0 ? "add" : "remove"}Counters(${literal(kind)}, ${Math.abs(by)});`);
  const offered = [
    ...usual.filter((kind) => !kinds.includes(kind)).map((kind) => [kind, kind] as const),
    ["", "another kind"] as const,
  ];
  const addNamed = (kind: string): void => {
    setNaming(false);
    if (kind !== "") add(kind, 1);
  };
  return (
    <>
      {kinds.map((kind) => {
        const count = Object.hasOwn(counters, kind) ? (counters[kind] ?? 0) : 0;
        const label = `${kind.replace(/^./, (letter) => letter.toUpperCase())} counters`;
        return <Stepper key={kind} label={label} value={count} isBusy={isBusy} set={(to) => add(kind, to - count)} />;
      })}
      {isNaming ? (
        <input
          type="text"
          aria-label="The kind of counter"
          placeholder="The kind of counter, such as flying"
          maxLength={40}
          ref={(box) => box?.focus()}
          onChange={(event) => addNamed(event.currentTarget.value.trim())}
        />
      ) : (
        <Menu label="Add a counter" options={offered} set={(kind) => (kind === "" ? setNaming(true) : add(kind, 1))} />
      )}
    </>
  );
}
