/** The cards that are asked about, and the box that adds one. */
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { CardPicker } from "../../playground/view/CardPicker.tsx";
import { FEWEST_CARDS, MOST_CARDS } from "../address.ts";

const PROMPTS = ["Type a card’s name", "Add a second card", "Add a third card", "Add a fourth card"];

interface Props {
  readonly names: readonly string[];
  choose(names: readonly string[]): void;
}

export function Chooser({ names, choose }: Props): JSX.Element {
  const [typed, setTyped] = useState("");
  const group = useRef<HTMLFieldSetElement>(null);
  const focusBox = (): void => group.current?.querySelector("input")?.focus();
  useEffect(() => {
    if (names.length === 1) focusBox();
  }, []);
  function change(chosen: readonly string[]): void {
    choose(chosen);
    // Once there is an answer to read, the box lets go of the focus, so that a phone's keyboard doesn't cover it.
    if (chosen.length < FEWEST_CARDS) focusBox();
    else group.current?.focus();
  }
  function add(name: string): void {
    setTyped("");
    change([...names, name]);
  }
  return (
    <fieldset class="ask-chooser" aria-label="Your cards" tabIndex={-1} ref={group}>
      {names.map((name: string, index: number) => (
        <span class="ask-chip">
          <span>{name}</span>
          <button type="button" aria-label={`Remove ${name}`} onClick={(): void => change(names.toSpliced(index, 1))}>
            ×
          </button>
        </span>
      ))}
      {names.length < MOST_CARDS && (
        <CardPicker key="box" id="ask" placeholder={PROMPTS[names.length]} name={typed} setName={setTyped} pick={add} />
      )}
      {names.length === 1 && (
        <p class="quiet">It takes two cards or more. Add one to see what they do to each other.</p>
      )}
      {names.length === MOST_CARDS && <p class="quiet">Four cards is the most. Remove one to add another.</p>}
    </fieldset>
  );
}
