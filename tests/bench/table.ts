/** What a benchmark is given, what it gives back, and how that is printed. */

export interface Row {
  readonly what: string;
  readonly measured: string;
  /** Measured in the same run. */
  readonly baseline?: string;
  readonly target?: string;
  /** Whether the target holds. */
  readonly met?: boolean;
}

export interface Table {
  readonly title: string;
  /** How the figures were taken. */
  readonly method: string;
  readonly rows: readonly Row[];
}

export interface Cost {
  readonly seconds: number;
  /** The peak of resident memory, summed over the process and its children. */
  readonly bytes: number;
}

export interface Bench {
  /** The folder of a build with the synced data, under the base path "/". It is built once a run. */
  site(): Promise<string>;
  /** What that build took. */
  siteCost(): Promise<Cost>;
}

/** The default export of each benchmark in this folder. */
export type Benchmark = (bench: Bench) => Promise<readonly Table[]>;

/** As Markdown that also lines up in a terminal. */
export function formatTable({ title, method, rows }: Table): string {
  const verdict = (met: boolean | undefined): string => (met === undefined ? "" : met ? "met" : "MISSED");
  const head = ["What", "Measured", "Baseline", "Target", "Result"];
  const body = rows.map((row) => [row.what, row.measured, row.baseline ?? "", row.target ?? "", verdict(row.met)]);
  const columns = head
    .map((_, at) => ({ at, width: Math.max(...[head, ...body].map((cells) => cells[at]?.length ?? 0)) }))
    .filter(({ at }) => body.some((cells) => cells[at]));
  const line = (cells: readonly string[], fill = " "): string =>
    `| ${columns.map(({ at, width }) => (cells[at] ?? "").padEnd(width, fill)).join(" | ")} |`;
  return [`## ${title}`, "", line(head), line([], "-"), ...body.map((cells) => line(cells)), "", method, ""].join("\n");
}
