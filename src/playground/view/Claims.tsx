import type { JSX } from "preact";
import type { Report } from "../../scenario/report.ts";
import { type Precedent, standingOf } from "../verdict.ts";
import { Words } from "./Words.tsx";

interface Props {
  readonly report: Report;
  readonly precedent: Precedent;
  readonly step: number;
  goTo(step: number): void;
}

const MOST_CLAIMS = 100;
const WORDS = { held: "True", changed: "No longer true", failed: "Not true" };

/** What the script says is true, and whether it is. */
export function Claims({ report, precedent, step, goTo }: Props): JSX.Element | null {
  if (report.claims.length === 0) return null;
  const all = report.claims.map((claim, index) => ({ claim, index }));
  const shown = (all.length > MOST_CLAIMS ? all.toSorted((a, b) => +a.claim.held - +b.claim.held) : all).slice(
    0,
    MOST_CLAIMS,
  );
  return (
    <div class="pg-claims">
      <p class="label">Claims</p>
      <ul aria-label="Claims">
        {shown.map(({ claim, index }) => {
          const standing = standingOf(claim, precedent);
          const done = report.steps.findIndex((candidate) => candidate.claim === index) + 1;
          return (
            <li class={`pg-claim pg-claim-${standing}`}>
              <button type="button" aria-current={done === step ? "step" : undefined} onClick={() => goTo(done)}>
                <b class={claim.held ? "visually-hidden" : undefined}>{WORDS[standing]}: </b>
                <Words text={claim.text} />
                {claim.instead && (
                  <span class="pg-values">
                    {" "}
                    <Words text={claim.instead} />
                  </span>
                )}
              </button>
            </li>
          );
        })}
      </ul>
      {shown.length < all.length && <p class="pg-hint">And {all.length - shown.length} more.</p>}
    </div>
  );
}
