/** Where a card may be played, and what matters for building a Commander deck with it. */
import type { JSX } from "preact";
import { longDate } from "../../markup/wording.ts";
import type { Legality } from "../../reference/legality.ts";
import { words } from "../Words.tsx";

export interface FormatsProps {
  readonly major: readonly Legality[];
  readonly other: readonly Legality[];
  /** Letters from WUBRG. */
  readonly colorIdentity?: readonly string[] | undefined;
  readonly gameChanger?: boolean | undefined;
  /** The date of the card data, or its month. */
  readonly dated?: string | undefined;
}

const TONES: Readonly<Record<Legality["status"], string>> = {
  banned: "badge bad",
  restricted: "badge warn",
  legal: "badge good",
  not_legal: "badge",
};

const COLORS: Readonly<Record<string, string>> = { W: "white", U: "blue", B: "black", R: "red", G: "green" };

function Row({ status, label, formats }: Legality): JSX.Element {
  return (
    <>
      <dt>
        <span class={TONES[status]}>{label}</span>
      </dt>
      <dd>{formats.join(", ")}</dd>
    </>
  );
}

function identityOf(colors: readonly string[]): string {
  if (colors.length === 0) return "Colorless";
  const symbols = colors.map((color: string): string => `{${color}}`).join("");
  return `${symbols} ${colors.map((color: string): string => COLORS[color] ?? color).join(", ")}`;
}

export function Formats({ major, other, colorIdentity, gameChanger, dated }: FormatsProps): JSX.Element {
  return (
    <section class="formats" aria-label="Legality">
      <dl>
        {major.map(Row)}
        {colorIdentity && (
          <>
            <dt>Color identity</dt>
            <dd>{words(identityOf(colorIdentity))}</dd>
          </>
        )}
        {gameChanger !== undefined && (
          <>
            <dt>Game Changer</dt>
            <dd>{gameChanger ? <b>Yes, in Commander</b> : "No"}</dd>
          </>
        )}
      </dl>
      {other.length > 0 && (
        <details>
          <summary>Other formats</summary>
          <dl>{other.map(Row)}</dl>
        </details>
      )}
      <p class="quiet">
        {dated ? (
          <>
            As of <time datetime={dated}>{longDate(dated)}</time>
          </>
        ) : (
          "From data with no date"
        )}
        . Bans may have changed since.
      </p>
    </section>
  );
}
