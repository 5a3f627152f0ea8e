/** The table of every infraction, with its penalty and what changes it. */
import type { JSX } from "preact";
import { Passage, type PolicyWords } from "./Blocks.tsx";
import { Penalty } from "./Sections.tsx";

export interface ShownInfraction {
  readonly number: string | undefined;
  readonly name: string;
  readonly address: string;
  readonly penalty: string;
  readonly changes: readonly PolicyWords[];
  readonly repeats: "upgraded" | "excepted" | undefined;
}

export interface ShownClass {
  readonly anchor: string;
  readonly title: string;
  readonly repeats: readonly PolicyWords[];
  readonly infractions: readonly ShownInfraction[];
}

function passages(texts: readonly PolicyWords[]): JSX.Element[] {
  return texts.map((text: PolicyWords): JSX.Element => <Passage text={text} />);
}

function Class({ anchor, title, repeats: rule, infractions }: ShownClass): JSX.Element {
  return (
    <tbody id={anchor}>
      <tr>
        <td colSpan={3}>
          <h2>{title}</h2>
          {passages(rule)}
        </td>
      </tr>
      {infractions.map(
        ({ number, name, address, penalty, changes, repeats }: ShownInfraction): JSX.Element => (
          <tr>
            <th scope="row">
              <a href={address}>
                <span class="number">{number} </span>
                {name}
              </a>
            </th>
            <td>
              <Penalty penalty={penalty} />
            </td>
            <td>
              {passages(changes)}
              {repeats === "upgraded" && (
                <p class="quiet">
                  Repeats are upgraded <a href={`#${anchor}`}>as for other {title}</a>.
                </p>
              )}
              {changes.length === 0 && repeats !== "upgraded" && (
                <p class="quiet">{repeats === "excepted" ? "Never upgraded." : "No upgrade is listed."}</p>
              )}
            </td>
          </tr>
        ),
      )}
    </tbody>
  );
}

export function Infractions({ classes }: { classes: readonly ShownClass[] }): JSX.Element {
  return (
    <table class="ledger infractions">
      <thead>
        <tr>
          <th scope="col">Infraction</th>
          <th scope="col">Penalty</th>
          <th scope="col">Upgrade or downgrade</th>
        </tr>
      </thead>
      {classes.map(Class)}
    </table>
  );
}
