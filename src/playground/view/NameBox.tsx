/** A box that suggests things as the reader types. */
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { NoSuchName } from "./NoSuchName.tsx";

interface Props<Item> {
  readonly id: string;
  readonly placeholder: string;
  readonly text: string;
  /** Whether it takes the focus when its sheet opens. */
  readonly isFirst?: boolean;
  /** Whether Enter takes the first suggestion when none is highlighted. */
  readonly isEager?: boolean;
  setText(text: string): void;
  find(typed: string): Promise<readonly Item[]>;
  draw(item: Item): ComponentChildren;
  pick(item: Item): void;
}

export function NameBox<Item>(props: Props<Item>): JSX.Element {
  const { id, placeholder, text, isFirst, isEager, setText, find, draw, pick } = props;
  const [isOpen, setOpen] = useState(false);
  const [found, setFound] = useState<{ text: string; items: readonly Item[] } | "failed">();
  const [active, setActive] = useState(-1);
  const [tries, setTries] = useState(0);
  /** What the box held when Enter was pressed before its suggestions had come. */
  const [entered, setEntered] = useState<string>();
  useEffect(() => {
    let isWanted = isOpen && text.trim() !== "";
    if (!isWanted) return setFound(undefined);
    find(text)
      .then((items) => ({ text, items }))
      .catch(() => "failed" as const)
      .then((result) => isWanted && setFound(result));
    return (): void => {
      isWanted = false;
    };
  }, [text, isOpen, tries]);

  const result = isOpen && found !== "failed" ? found : undefined;
  const items = result?.items ?? [];
  const type = (typed: string): void => {
    setText(typed);
    setOpen(true);
    setActive(-1);
  };
  const take = (item: Item): void => {
    setOpen(false);
    pick(item);
  };
  useEffect(() => {
    if (result === undefined || result.text !== entered) return;
    setEntered(undefined);
    if (items[0] !== undefined && entered === text) take(items[0]);
  }, [result, entered]);
  const onKeyDown = (event: KeyboardEvent): void => {
    const chosen = items[active] ?? (isEager && result?.text === text ? items[0] : undefined);
    if (event.key === "Enter" && isEager && chosen === undefined && result?.text !== text) setEntered(text);
    if (items.length === 0) return;
    if (event.key === "ArrowDown") setActive((active + 1) % items.length);
    else if (event.key === "ArrowUp") setActive((active < 1 ? items.length : active) - 1);
    else if (event.key === "Escape") setOpen(false);
    else if (event.key === "Enter" && chosen !== undefined) take(chosen);
    else return;
    event.preventDefault();
  };
  // A box of one line would run the lines of a pasted list together.
  const onPaste = (event: ClipboardEvent): void => {
    const lines =
      event.clipboardData
        ?.getData("text")
        .trim()
        .split(/\s*\n\s*/) ?? [];
    if (lines.length < 2) return;
    event.preventDefault();
    type([text.trim() || [], lines].flat().join("; "));
  };
  return (
    <div class="pg-picker">
      <input
        type="text"
        role="combobox"
        aria-label="Card name"
        aria-autocomplete="list"
        aria-expanded={items.length > 0}
        aria-controls={`${id}-names`}
        aria-activedescendant={items[active] ? `${id}-name-${active}` : undefined}
        placeholder={placeholder}
        autocomplete="off"
        autocorrect="off"
        spellcheck={false}
        maxLength={4000}
        data-first={isFirst}
        value={text}
        onInput={(event) => type(event.currentTarget.value)}
        onBlur={() => found !== "failed" && !isEager && setOpen(false)}
        onKeyDown={onKeyDown}
        onPaste={onPaste}
      />
      <div id={`${id}-names`} role="listbox" aria-label="Suggested cards" hidden={items.length === 0}>
        {items.map((item, index) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the keys are handled by the box, which keeps the focus
          <div
            id={`${id}-name-${index}`}
            role="option"
            tabIndex={-1}
            aria-selected={index === active}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => take(item)}
          >
            {draw(item)}
          </div>
        ))}
      </div>
      {result?.text === text && items.length === 0 && <NoSuchName />}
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
