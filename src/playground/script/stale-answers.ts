/**
 * After a change, a later answer may not fit its question, or may meet a different question that it happens to fit.
 * It is taken out, and the game asks anew.
 */
import { withoutStatement } from "./outline.ts";
import { type Probe, type Stops, stopsIn } from "./stops.ts";

/**
 * Given the script's text from an answer to its end, says who was asked what. That text is the key because earlier
 * edits don't change it.
 */
type Questions = (text: string) => string | undefined;

function answersIn(stops: Stops): number[] {
  return stops.outline.statements.flatMap(({ method }, index) => (method === "choose" ? [index + 1] : []));
}

function textFrom({ outline: { source, statements } }: Stops, statement: number): string {
  return source.slice(statements[statement - 1]?.start, statements.at(-1)?.end);
}

function questionBefore(stops: Stops, statement: number): string | undefined {
  const question = stops.after(statement - 1).next?.question;
  return question && `${question.player} ${question.prompt}`;
}

/** Looks a question up only when it is wanted, as each costs a run. */
export function questionsAnswered(source: string, probe: Probe): Questions {
  const stops = stopsIn(source, probe);
  const answers = new Map(stops ? answersIn(stops).map((answer) => [textFrom(stops, answer), answer]) : []);
  return (text) => {
    const answer = answers.get(text);
    return stops && answer ? questionBefore(stops, answer) : undefined;
  };
}

/** Removes the answers that no longer fit their questions. The first `kept` statements are never removed. */
export function withoutStaleAnswers(source: string, kept: number, questions: Questions, probe: Probe): string {
  const stops = stopsIn(source, probe);
  const stale = stops && staleAnswer(stops, kept, questions);
  return stops && stale ? withoutStaleAnswers(withoutStatement(stops.outline, stale), kept, questions, probe) : source;
}

function staleAnswer(stops: Stops, kept: number, questions: Questions): number | undefined {
  const { problem } = stops.after(stops.last);
  const failing = problem ? stops.failing() : Number.POSITIVE_INFINITY;
  return answersIn(stops).find((answer) => {
    if (answer <= kept || answer > failing) return false;
    if (answer === failing) return problem?.kind === "illegal" || problem?.kind === "script";
    const was = questions(textFrom(stops, answer));
    return was !== undefined && was !== questionBefore(stops, answer);
  });
}
