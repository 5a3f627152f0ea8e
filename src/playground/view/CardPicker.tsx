/** A box for one card's name that suggests names as the reader types. */
import type { JSX } from "preact";
import { suggestNames } from "../downloads/cards.ts";
import { withFiles } from "../downloads/files.ts";
import type { NameList } from "../downloads/layout.ts";
import { NameBox } from "./NameBox.tsx";

interface Props {
  readonly id: string;
  readonly placeholder?: string;
  readonly name: string;
  setName(name: string): void;
  /** Called with the suggestion that is taken. Without it, that only fills the box. */
  readonly pick?: (name: string) => void;
}

const MOST_SUGGESTIONS = 6;

export function suggestions(typed: string): Promise<NameList> {
  return withFiles((files) => suggestNames(typed.slice(0, 200), MOST_SUGGESTIONS, files));
}

export function CardPicker({ id, placeholder = "Card name", name, setName, pick }: Props): JSX.Element {
  return (
    <NameBox
      id={id}
      placeholder={placeholder}
      text={name}
      isEager={pick !== undefined}
      setText={setName}
      find={suggestions}
      draw={([suggestion, isPlayable, knownAs]) => (
        <>
          {suggestion} {knownAs && <small>“{knownAs}” </small>}
          {!isPlayable && <small>not playable yet</small>}
        </>
      )}
      pick={([suggestion]) => (pick ?? setName)(suggestion)}
    />
  );
}
