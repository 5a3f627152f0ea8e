import type { JSX } from "preact";
import { href } from "../markup/href.ts";
import { words } from "./Words.tsx";

export interface Question {
  readonly title: string;
  readonly description: string;
  /** Without the base path. */
  readonly url: string;
}

/** A list of pages, each with its answer in short. */
export function Questions({ pages }: { pages: readonly Question[] }): JSX.Element {
  return (
    <ol class="questions">
      {pages.map(
        ({ title, description, url }: Question): JSX.Element => (
          <li>
            <a href={href(url)}>{words(title)}</a>
            <p>{words(description)}</p>
          </li>
        ),
      )}
    </ol>
  );
}
