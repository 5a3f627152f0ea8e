import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  readonly title: string;
  /** When it changes, the panel comes into view again. */
  readonly subject?: unknown;
  /** Opened by the page, not by the reader, so it leaves the focus and the scroll position alone. */
  readonly isUnasked?: boolean;
  readonly children: ComponentChildren;
  close(): void;
}

/** A box that opens beside the board, takes the focus, and gives it back when it closes. */
export function Panel({ title, subject, isUnasked, children, close }: Props): JSX.Element {
  const box = useRef<HTMLFieldSetElement>(null);
  const opener = useRef<Element | null>(null);
  useLayoutEffect(() => {
    if (isUnasked) return;
    opener.current = document.activeElement;
    box.current?.focus({ preventScroll: true });
    box.current?.scrollIntoView({ block: "nearest" });
  }, [subject]);

  const leave = (): void => {
    if (opener.current instanceof HTMLElement) opener.current.focus();
    close();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Escape" && !event.defaultPrevented) leave();
  };
  return (
    <fieldset class="pg-panel" aria-label={title} tabIndex={-1} ref={box} onKeyDown={onKeyDown}>
      <div class="pg-heading">
        <p class="label">{title}</p>
        <button type="button" class="pg-close" aria-label={`Close ${title}`} onClick={leave} />
      </div>
      {children}
    </fieldset>
  );
}
