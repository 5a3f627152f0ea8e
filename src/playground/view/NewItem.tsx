/** Describes a thing on the table that can stand for a counter, for the cards that want each one to be different. */
import type { JSX } from "preact";
import type { Item } from "../../scenario/api.ts";

export function NewItem({ add }: { add(item: Item): void }): JSX.Element {
  const onSubmit = (event: SubmitEvent & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const field = (name: string): string => String(form.get(name)).trim();
    const size = [Number(field("width")), Number(field("length"))] as const;
    add({ name: field("name"), shape: field("shape"), size, colors: field("colors").split(/\s*,\s*/) });
    event.currentTarget.reset();
  };
  const input = (label: string, name: string, type: "text" | "number"): JSX.Element => (
    <label class="pg-labelled">
      {label}
      <input {...(type === "text" ? { type } : { type, min: 1 })} name={name} required />
    </label>
  );
  return (
    <details class="pg-rare">
      <summary>An item to use as a counter</summary>
      <form class="pg-plays" onSubmit={onSubmit}>
        {input("What it is", "name", "text")}
        {input("Its shape", "shape", "text")}
        {input("Its colors", "colors", "text")}
        {input("Width in mm", "width", "number")}
        {input("Length in mm", "length", "number")}
        <button type="submit" class="button">
          Put it on the table
        </button>
      </form>
    </details>
  );
}
