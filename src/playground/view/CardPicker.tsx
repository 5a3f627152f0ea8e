/** A box for a card's name that suggests names as the reader types. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { suggestNames } from "../downloads/cards.ts";
import { withFiles } from "../downloads/files.ts";
import type { NameList } from "../downloads/layout.ts";

interface Props {
  readonly id: string;
  readonly placeholder?: string;
  readonly name: string;
  setName(name: string): void;
}

const MOST_SUGGESTIONS = 6;

export function CardPicker({ id, placeholder = "Card name", name, setName }: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const [found, setFound] = useState<NameList | "failed">([]);
  const [active, setActive] = useState(-1);
  const [tries, setTries] = useState(0);
  useEffect(() => {
    let isWanted = isOpen && name.trim() !== "";
    if (!isWanted) return setFound([]);
    withFiles((files) => suggestNames(name, MOST_SUGGESTIONS, files))
      .catch(() => "failed" as const)
      .then((names) => isWanted && setFound(names));
    return (): void => {
      isWanted = false;
    };
  }, [name, isOpen, tries]);

  const names = isOpen && found !== "failed" ? found : [];
  const change = (text: string, open: boolean): void => {
    setName(text);
    setOpen(open);
    setActive(-1);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const chosen = names[active]?.[0];
    if (names.length === 0) return;
    if (event.key === "ArrowDown") setActive((active + 1) % names.length);
    else if (event.key === "ArrowUp") setActive((active < 1 ? names.length : active) - 1);
    else if (event.key === "Escape") setOpen(false);
    else if (event.key === "Enter" && chosen !== undefined) change(chosen, false);
    else return;
    event.preventDefault();
  };
  return (
    <div class="pg-picker">
      <input
        type="text"
        role="combobox"
        aria-label="Card name"
        aria-autocomplete="list"
        aria-expanded={names.length > 0}
        aria-controls={`${id}-names`}
        aria-activedescendant={names[active] ? `${id}-name-${active}` : undefined}
        placeholder={placeholder}
        autocomplete="off"
        autocorrect="off"
        spellcheck={false}
        maxLength={200}
        required
        value={name}
        onInput={(event) => change(event.currentTarget.value, true)}
        onBlur={() => found !== "failed" && setOpen(false)}
        onKeyDown={onKeyDown}
      />
      <div id={`${id}-names`} role="listbox" aria-label="Suggested cards" hidden={names.length === 0}>
        {names.map(([suggestion, isPlayable], index) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the keys are handled by the box, which keeps the focus
          <div
            id={`${id}-name-${index}`}
            role="option"
            tabIndex={-1}
            aria-selected={index === active}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => change(suggestion, false)}
          >
            {suggestion} {!isPlayable && <small>not playable yet</small>}
          </div>
        ))}
      </div>
      {found === "failed" && (
        <p class="pg-hint" role="alert">
          Couldn't download suggestions.{" "}
          <button type="button" class="pg-link" onClick={() => setTries(tries + 1)}>
            Retry
          </button>
        </p>
      )}
    </div>
  );
}
