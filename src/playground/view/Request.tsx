/** What stands in for a game until the reader asks to watch it: its claims, and the button that plays it. */
import type { JSX } from "preact";
import type { ClaimView } from "../../scenario/report.ts";
import { Words } from "./Words.tsx";

export function Request({ claims }: { claims: readonly ClaimView[] }): JSX.Element {
  return (
    <div class="pg-request">
      <ul>
        {claims.map(
          ({ text, held }): JSX.Element => (
            <li class={`pg-claim pg-claim-${held ? "held" : "failed"}`}>
              <span>
                <Words text={text} />
              </span>
            </li>
          ),
        )}
      </ul>
      <button type="button" class="button primary">
        Watch the game
      </button>
    </div>
  );
}
