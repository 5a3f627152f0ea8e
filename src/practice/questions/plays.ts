/** Tells what the players did in a proof's game, and nothing of what came of it. */
import { boardAt } from "../../playground/timeline.ts";
import type { BoardView, ObjectView, Quotation, Report, StepView } from "../../scenario/report.ts";
import { objectsOn } from "./set-up.ts";

export interface Play {
  /** How many steps had happened before it. */
  readonly step: number;
  readonly text: string;
  readonly isChoice?: boolean;
}

/** The statements whose every result follows from the plays and the rules. `destroy()` and its like have no play to tell. */
const PLAYED =
  /\.(resolve|resolveAll|advanceTo|checkStateBasedActions|choose|attack|block|cast|play|activate|use|turnFaceUp|concede)\(/;
/** The options of a play that its sentence in the story leaves out. */
const UNTOLD = /\b(modes|helpers|pay|life)\b\s*[:,}]/;
const BY_CHANCE = /\bat random\b|\b(flips|rolls)\b|\bthe flip\b/;
const DECLARATION = /^\w+( and \w+)? (attacks?|blocks?|doesn't|don't) /;
const UNSEEN: readonly StepView["kind"][] = ["setup", "claim", "illegal", "derivation"];

/** Whether a step of setting up has placed something in a state that its sentence leaves out. */
function placesUntold(report: Report, done: number): boolean {
  const [before, after] = [boardAt(report, done), boardAt(report, done + 1)];
  if (!before || !after) return true;
  const known = new Set(objectsOn(before, report).map(({ key }) => key));
  return objectsOn(after, report).some(
    ({ key, tapped, damage, counters, summoningSick }) =>
      !known.has(key) && (tapped || damage > 0 || summoningSick || Object.keys(counters).length > 0),
  );
}

/** How many steps can be foreseen from the set-up and the plays. */
export function foreseeable(report: Report, source: string, start: number): number {
  const lines = source.split("\n");
  const isFixed = report.steps.some(({ kind, text }) => kind === "setup" && text.startsWith("The next "));
  const end = report.steps.findIndex(({ kind, line = 0, text }, done) => {
    if (done < start) return false;
    if (kind === "setup") return placesUntold(report, done);
    if (UNSEEN.includes(kind)) return false;
    const [statement = ""] = lines
      .slice(line - 1)
      .join("\n")
      .split(";", 1);
    // The story doesn't say which of a land's mana abilities was used.
    if (text.endsWith(" for mana.") && /\bability:/.test(statement)) return true;
    return !PLAYED.test(statement) || UNTOLD.test(statement) || (!isFixed && BY_CHANCE.test(text));
  });
  return end < 0 ? report.steps.length : end;
}

function stackName({ name, kind }: ObjectView): string {
  return kind === "triggered" ? `${name}'s trigger` : kind === "activated" ? `${name}'s ability` : name;
}

/** What is on top of the stack after this many steps. */
export function waitingAt(report: Report, done: number, depth = 0): string | undefined {
  const top = report.objects[boardAt(report, done)?.stack[depth] ?? -1];
  return top && stackName(top);
}

/** What a play was made on top of. A spell or ability that asked a question is on the stack before its play is told. */
function beneath(report: Report, done: number, text: string): string | undefined {
  const keyAt = (when: number): number | undefined => report.objects[boardAt(report, when)?.stack[0] ?? -1]?.key;
  const isItself = / (casts|activates (?!a mana))/.test(text) && keyAt(done) === keyAt(done + 1);
  return waitingAt(report, done, isItself ? 1 : 0);
}

function movingOn(from: BoardView, to: BoardView): string | undefined {
  if (from.turn === to.turn && from.step === to.step) return undefined;
  const step = /phase|main|upkeep|step$/.test(to.step) ? to.step.replace(/main$/, "main phase") : `${to.step} step`;
  if (from.turn === to.turn) return `Play goes on to the ${step}.`;
  return `Play goes on to turn ${to.turn}, and ${to.players[to.activePlayer]?.name}'s ${step}.`;
}

/** Whether the sentence activates "the ability" of a card that has more than one. */
function hasSeveralAbilities({ objects }: Report, told: string): boolean {
  return objects.some(
    ({ name, text }) =>
      told.includes(`activates ${name}'s ability`) && text.filter((line) => line.includes(":")).length > 1,
  );
}

function quoted({ text, paraphrased }: Quotation): string {
  return paraphrased ? `It is the one that says, in our words: ${text}` : `It is “${text}”`;
}

/** `isPaying` is whether a spell or ability that needs mana has just been announced. */
function sentence(report: Report, step: number, { kind, text, quote }: StepView, isPaying: boolean): string {
  if (kind === "choice") return text;
  if (isPaying) return `To pay for it, ${text}`;
  const rest = text.replace(/^(The|It|Everyone)\b/, (word) => word.toLowerCase());
  const under = beneath(report, step, text);
  const told = kind === "setup" ? `Now suppose that ${rest.replace(/ has (\S+) to spend/, " adds $1")}` : text;
  const which = quote && hasSeveralAbilities(report, text) ? ` ${quoted(quote)}` : "";
  return (under ? `With ${under} on the stack, ${told.replace(/^Now s/, "s")}` : told) + which;
}

/** The plays from the end of the set-up until this many steps have happened. */
export function playsOf(report: Report, start: number, end: number): Play[] {
  const plays: Play[] = [];
  let told = boardAt(report, start);
  let announcedOn: number | undefined;
  const reach = (step: number, board: BoardView | undefined, isImplied: boolean): void => {
    const text = told && board && !(isImplied && told.turn === board.turn) && movingOn(told, board);
    if (text) plays.push({ step, text });
    told = board;
  };
  for (const [step, view] of report.steps.slice(0, end).entries()) {
    const { kind, text, line } = view;
    if (step < start || (kind !== "action" && kind !== "choice" && kind !== "setup")) continue;
    const isDeclaration = kind === "action" && DECLARATION.test(text);
    reach(step, boardAt(report, step + 1), isDeclaration || text.startsWith("It is "));
    const isPaying = / for mana\.|a mana ability/.test(text) && line === announcedOn;
    if (/ (casts|activates (?!a mana))/.test(text)) announcedOn = line;
    plays.push({ step, text: sentence(report, step, view, isPaying), isChoice: kind === "choice" });
  }
  reach(end, boardAt(report, end), false);
  return plays;
}
