/** Running every proof, against the full build. */
import { count } from "../../src/cli/terminal.ts";
import { scenarioIds } from "../../src/library/proofs.ts";
import { measure, medianOfThree, seconds } from "./measure.ts";
import type { Bench, Table } from "./table.ts";

/** What a build does for its playgrounds. */
const RUN_ALL = `
  import { runProof, scenarioIds } from "./src/library/proofs.ts";
  if (scenarioIds(".").some((id) => runProof(id).report.status !== "passed")) throw new Error("A proof fails.");
`;

export default async function proofs(bench: Bench): Promise<Table[]> {
  const build = await bench.siteCost();
  const run = await medianOfThree(RUN_ALL);
  const check = await measure(["src/cli/check.ts"]);
  const share = run / build.seconds;
  return [
    {
      title: "Running every proof, against the full build",
      method:
        "The median of three new processes. Each starts Node, loads the synced data, compiles the cards that are used, and " +
        "records the board at every step.",
      rows: [
        {
          what: count(scenarioIds(".").length, "scenario"),
          measured: `${seconds(run)} (${(share * 100).toFixed(1)}%)`,
          baseline: seconds(build.seconds),
          target: "at most 10%",
          met: share <= 0.1,
        },
        { what: "`npm run check`, which runs each again with its card blanked", measured: seconds(check.seconds) },
      ],
    },
  ];
}
