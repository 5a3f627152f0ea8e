import type { JSX } from "preact";
import { askHref } from "../address.ts";
import { FAMOUS_PAIRS } from "../famous-pairs.ts";

export function FamousPairs(): JSX.Element {
  return (
    <>
      <h2 class="label">Or try a famous pair</h2>
      <ul class="ask-pairs">
        {FAMOUS_PAIRS.map((pair: readonly string[]) => (
          <li>
            <a class="button" href={askHref(pair)}>
              {pair.join(" + ")}
            </a>
          </li>
        ))}
      </ul>
    </>
  );
}
