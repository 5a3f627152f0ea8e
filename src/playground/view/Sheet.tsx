import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Reason } from "../../scenario/next/views.ts";
import { Refused } from "./controls.tsx";
import { classes } from "./Words.tsx";

interface Props {
  readonly title: string;
  readonly refusal: Reason | undefined;
  /** It has a box to type in, so on a phone it keeps clear of the keyboard. */
  readonly isForTyping?: boolean;
  readonly children: ComponentChildren;
  close(): void;
}

/** A box that opens beside the board, or over it where there is one column. It takes the focus and gives it back. */
export function Sheet({ title, refusal, isForTyping, children, close }: Props): JSX.Element {
  const box = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const [dialog, opener] = [box.current, document.activeElement];
    if (!dialog) return;
    if (getComputedStyle(dialog).getPropertyValue("--columns").trim() === "2") dialog.show();
    else dialog.showModal();
    (dialog.querySelector<HTMLElement>("[data-first]") ?? dialog).focus({ preventScroll: true });
    dialog.scrollIntoView({ block: "nearest" });
    return (): void => {
      dialog.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Escape" && !event.defaultPrevented) close();
  };
  return (
    <dialog
      class={classes("pg-sheet", isForTyping && "pg-sheet-high")}
      aria-label={title}
      tabIndex={-1}
      ref={box}
      onKeyDown={onKeyDown}
      onCancel={close}
      onClick={(event) => event.target === box.current && close()}
    >
      <div class="pg-sheet-head">
        <div class="pg-heading">
          <p class="pg-title">{title}</p>
          <button type="button" class="pg-close" aria-label="Close" onClick={close} />
        </div>
        <Refused refusal={refusal} />
      </div>
      <div class="pg-sheet-body">{children}</div>
    </dialog>
  );
}
