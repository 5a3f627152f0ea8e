/** Which files a run of the check covers. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { PageSource } from "../library/page-source.ts";
import { scenarioFile } from "../library/proofs.ts";
import { embeds, type Project } from "./project.ts";

export interface Scope {
  readonly everything: boolean;
  readonly pages: readonly PageSource[];
  readonly scenarioIds: readonly string[];
  includes(file: string): boolean;
}

/**
 * `paths` are files and folders, named from the root; with none, everything is covered. A page brings its
 * scenarios along, a scenario its pages, and a topic's folder its twin.
 */
export function scopeOf(project: Project, paths: readonly string[]): Scope {
  const missing = paths.find((path) => !existsSync(join(project.root, path)) || path.startsWith(".."));
  if (missing) throw new Error(`The project has no ${missing}. Name a page, a scenario or a topic's folder.`);
  const everything = paths.length === 0 || paths.includes("");
  const twins = paths.map((path) => path.replace(/^content\/rulings(?=\/|$)/, "playgrounds"));
  const named = (file: string): boolean =>
    everything || [...paths, ...twins].some((path) => file === path || file.startsWith(`${path}/`));

  const pages = project.content.pages.filter(
    (page) => named(page.file) || embeds(page).some(({ text }) => named(scenarioFile(text))),
  );
  const embedded = new Set(pages.flatMap(embeds).map(({ text }) => text));
  const scenarioIds = project.scenarioIds.filter((id) => embedded.has(id) || named(scenarioFile(id)));
  const brought = new Set(pages.flatMap(({ file }) => [file, file.replace(/[^/]+$/, "topic.yml")]));
  return { everything, pages, scenarioIds, includes: (file) => named(file) || brought.has(file) };
}
