/**
 * Plays the games of a whole check on a second thread, from the last page backward. It reports nothing. Its runs are
 * kept on disk, where the check finds them when it gets that far.
 */
import { workerData } from "node:worker_threads";
import { loadReference } from "../reference/load.ts";
import { checkAnyCard } from "./any-card.ts";
import { openProject } from "./project.ts";
import { checkScenario } from "./scenarios.ts";

const root: string = workerData;
const project = openProject(root, loadReference());
for (const source of project.content.pages.toReversed()) {
  checkAnyCard(project, source);
  for (const scenario of source.page?.scenarios.flatMap((id) => project.scenario(id) ?? []) ?? []) {
    checkScenario(project, scenario);
  }
}
