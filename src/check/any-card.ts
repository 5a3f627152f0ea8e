/** Checks each game that takes its card as a parameter with every card that has one of its rulings. */
import type { Finding } from "../library/finding.ts";
import { lineInFile } from "../library/games.ts";
import type { PageSource } from "../library/page-source.ts";
import { type TiedGame, tiedGames, trialsOf } from "../library/showings.ts";
import type { Trial } from "../library/trials.ts";
import { cardOption } from "../scenario/any-card/card-option.ts";
import type { Project } from "./project.ts";

/** A tied claim that is skipped for some cards would let a game excuse whatever it gets wrong. */
function faultOf({ tied }: TiedGame, trial: Trial): { line?: number | undefined; message: string } | undefined {
  if (trial.is === "wrong") return trial.failure;
  const skipped = trial.is === "right" && tied.find((claim) => !trial.claims.includes(claim));
  return skipped ? { message: `The claim "${skipped}" is never made.` } : undefined;
}

function checkGame(project: Project, game: TiedGame, ruling: string): Finding[] {
  const { file, source, report } = game;
  if (report.parameter === undefined || report.status !== "passed") return [];
  const option = cardOption(report.parameter);
  if (source.split(option).length !== 2) {
    const message = "The site can't find where to put a reader's card in this game.";
    return [
      { file, line: lineInFile(game, source.split("\n").length - 1), message, fix: `Write ${option} just once.` },
    ];
  }
  return [...trialsOf(project, game, ruling)].flatMap(([name, trial]) => {
    const fault = faultOf(game, trial);
    if (!fault) return [];
    const fix = `\`npm run scenario -- ${file} --card "${name}"\` shows what happened. Mend the engine or the game, or have "fits" say what the card lacks.`;
    return {
      file,
      line: lineInFile(game, fault.line),
      message: `${name} fits this game, but fails it. ${fault.message}`,
      fix,
    };
  });
}

export function checkAnyCard(project: Project, { page }: PageSource): Finding[] {
  return (page?.proves ?? []).flatMap((tie) =>
    (page ? tiedGames(project, page, tie) : []).flatMap((game) => checkGame(project, game, tie.ruling)),
  );
}
