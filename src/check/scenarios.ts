/** Checks that each scenario passes, is shown somewhere, and depends on the card that it says it is about. */
import { closestNames } from "../cards/names.ts";
import { judgeRun } from "../library/errata.ts";
import { failuresOf } from "../library/failures.ts";
import { lineAt } from "../library/files.ts";
import { didYouMean, type Finding } from "../library/finding.ts";
import { lineInFile, skippedGames } from "../library/games.ts";
import { keptRuns } from "../library/kept-runs.ts";
import type { PageSource } from "../library/page-source.ts";
import { runSource, scenarioFile } from "../library/proofs.ts";
import type { Report } from "../scenario/report.ts";
import { checkWritten } from "./markup.ts";
import { embeds, type Project, type Scenario } from "./project.ts";

export function checkEmbeds({ scenarioIds, scenario }: Project, source: PageSource): Finding[] {
  const { file, page, outline } = source;
  if (page?.kind === "ruling" && !outline.error && !outline.tags.some(({ name }) => name === "Playground")) {
    const fix = `Add <Playground src="${page.topic}/${page.slug}" /> after the answer.`;
    return [{ file, line: 1, message: "A ruling page needs a playground.", fix }];
  }
  return embeds(source)
    .filter(({ text }) => !scenario(text) && scenario(text.replace(/#.*/, ""))?.report.problem?.kind !== "syntax")
    .map(({ text, line }) => {
      const inFile = scenarioIds.filter((id) => scenarioFile(id) === scenarioFile(text));
      if (inFile.length > 0) {
        const fix = didYouMean(closestNames(text, inFile, 1), `Its games are ${inFile.join(", ")}.`);
        return { file, line, message: `${scenarioFile(text)} has no game "${text}".`, fix };
      }
      const guesses = closestNames(text.replace(/^\/?(playgrounds\/)?|\.ts$/g, ""), scenarioIds, 1);
      const fix = didYouMean(guesses, "Create that file, or correct the src.");
      return { file, line, message: `There is no ${scenarioFile(text)}.`, fix };
    });
}

export function checkScenario(project: Project, scenario: Scenario): Finding[] {
  return findingsInScript(project, scenario).map((finding) => {
    const line = finding.line === 1 && scenario.name ? declaredAt(scenario) : finding.line;
    return { ...finding, line: lineInFile(scenario, line) };
  });
}

/** A finding about a named game as a whole stands where that game begins. */
function declaredAt({ source }: Scenario): number {
  return lineAt(source, source.indexOf("export default"));
}

/** The lines are those of the game's own script. */
function findingsInScript(project: Project, scenario: Scenario): Finding[] {
  const { file, source, report } = scenario;
  const findings = [
    ...checkUsed(project, scenario),
    ...checkWritten(file, source),
    ...checkRulesNamed(scenario),
    ...checkSkipped(scenario),
  ];
  if (report.claims.length === 0 && !report.problem) {
    const fix = 'Say what it shows: expect(card.zone, "The spell is countered").toBe("graveyard");';
    return [...findings, { file, line: 1, message: "The scenario makes no claim.", fix }];
  }
  if (report.status === "passed") return [...findings, ...checkEarned(project, scenario)];
  const { errata } = judgeRun(report, project.catalog, (cards) => runSource(source, { cards, boards: false }));
  const failures = failuresOf(report).map(({ line = 1, message }, at, all) => {
    if (errata) return { file, line, message, fix: errataFix(errata) };
    const fix = report.problem && at === all.length - 1 ? problemFix(project, report) : traceFix(file);
    return { file, line, message, fix };
  });
  return [...findings, ...failures];
}

function checkSkipped({ file, source }: Scenario): Finding[] {
  const fix = "Give the default game a name in place of `export default`, or move this one to a file of its own.";
  return skippedGames(source).map(({ name, line }) => {
    return { file, line, message: `The game "${name}" is never played, since the file has a default export.`, fix };
  });
}

/** Without its rule, a claim that an action is illegal would hold for any reason at all, such as a lack of mana. */
function checkRulesNamed({ file, report }: Scenario): Finding[] {
  const fix = 'Give the rule that forbids the action, as in expectIllegal(() => alice.attack(wall), "702.3b").';
  return report.claims
    .filter(({ namesNoRule }) => namesNoRule)
    .map(({ line = 1 }) => ({ file, line, message: "This expectIllegal doesn't name its rule.", fix }));
}

function errataFix(cards: readonly string[]): string {
  const cause = `It passes with ${cards.join("; ") || "its cards"} as locked, so errata or the compiler broke it.`;
  return `${cause} Bring the scenario and its page up to date, then run \`npm run lock\`.`;
}

function traceFix(file: string): string {
  return `Correct the claim or the board; \`npm run scenario -- ${file}\` shows what happened.`;
}

function problemFix({ reference }: Project, { problem }: Report): string {
  const unlocked = problem?.kind === "unknown card" && reference.cards.length === 0;
  return unlocked ? "After a sync, `npm run lock` adds the card." : "";
}

function checkUsed({ content, embedded }: Project, { id, file, name, report }: Scenario): Finding[] {
  // The names of a file's games aren't known until it can be parsed.
  if (report.problem?.kind === "syntax") return [];
  // A page that can't be parsed has its own finding, and may well embed this.
  if (embedded.has(id) || content.pages.some((page) => page.outline.error && page.text.includes(id))) return [];
  const fix = `Add <Playground src="${id}" /> to a page, or delete the ${name ? "game" : "file"}.`;
  return [{ file, line: 1, message: "No page shows this scenario.", fix }];
}

/** A scenario that passes with its card's text blanked says nothing about that card. */
function checkEarned({ root, catalog }: Project, { file, name: game, source, report }: Scenario): Finding[] {
  if (report.about.length === 0) {
    const fix = 'Add a line such as: export const about = "Blood Moon";';
    return [{ file, line: 1, message: "The scenario doesn't name the card that it is about.", fix }];
  }
  const line = game ? 1 : lineAt(source, Math.max(0, source.search(/\bconst\s+about\b/)));
  return report.about.flatMap((name) => {
    const found = catalog.lookup(name);
    if (found.kind !== "found" || !report.cards.includes(found.card.name)) {
      const fix = didYouMean(closestNames(name, report.cards, 1), "Name a card that it puts into the game.");
      return [{ file, line, message: `The scenario is about "${name}", but never uses that card.`, fix }];
    }
    const blanked = keptRuns(root).run(source, { cards: catalog.lookup, blank: [found.card.name], boards: false });
    if (blanked.report.status !== "passed") return [];
    const message = `The scenario still passes with the text of ${found.card.name} blanked, so it proves nothing about it.`;
    return [{ file, line, message, fix: "Add a claim that holds only because of what the card says." }];
  });
}
