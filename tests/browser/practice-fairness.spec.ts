/** Tries ways of guessing on every question that the built site deals. None may do much better than chance. */
import { expect, test } from "@playwright/test";
import { LEVELS, SHARDS } from "../../src/practice/question.ts";

async function dealtQuestions(request) {
  const read = async (file) => (await request.get(`practice/1/${file}.json`)).json();
  const all = (await Promise.all(Array.from({ length: SHARDS }, (_, file) => read(file)))).flat();
  const byId = new Map(all.map((question) => [question.id, question]));
  expect(byId.size, "no two questions share an id").toBe(all.length);
  const deck = await read("deck");
  return deck.flatMap(({ ids }) => LEVELS.flatMap((level) => ids[level].map((id) => ({ ...byId.get(id), level }))));
}

const byLength = ({ options }) => options.toSorted((a, b) => a.length - b.length);
const isYesOrNo = ({ options }) => options[0] === "Yes";
const yesIf = (holds) => (question) => (isYesOrNo(question) ? (holds(question) ? "Yes" : "No") : undefined);
const subject = ({ objects, prompt }) => objects.findIndex(({ name }) => prompt.includes(name));
const startsInPlay = (question) =>
  question.board.players.some(({ battlefield }) => battlefield.includes(subject(question)));

// Each gives undefined for a question that it has no guess for. A guess that fails too often is a pattern as well.
const CHOOSING = {
  "always yes": yesIf(() => true),
  "the first option": ({ options }) => options[0],
  "the last option": ({ options }) => options.at(-1),
  "the longest option": (question) => byLength(question).at(-1),
  "the shortest option": (question) => byLength(question)[0],
  "yes after a long story": yesIf(({ plays }) => plays.length > 1),
  "yes to a long question": yesIf(({ prompt }) => prompt.length > 45),
  "yes if a card has the question's last word": yesIf(({ prompt, cards }) =>
    JSON.stringify(cards).includes(
      prompt
        .replace(/( now)?\?$/, "")
        .split(" ")
        .at(-1),
    ),
  ),
  "it has moved": (question) => (isYesOrNo(question) ? undefined : question.options[startsInPlay(question) ? 1 : 0]),
};

const COUNTING = {
  "it hasn't changed": ({ from }) => from,
  "one more": ({ from }) => from + 1,
  "one less": ({ from }) => from - 1,
  "two more": ({ from }) => from + 2,
  "two less": ({ from }) => from - 2,
  "three less": ({ from }) => from - 3,
  none: () => 0,
  one: () => 1,
  two: () => 2,
};

const mean = (values) => values.reduce((sum, value) => sum + Number(value), 0) / values.length;
const percent = (share) => `${Math.round(100 * share)}%`;

test("there are 500 questions or more, and no way of guessing beats chance @both", async ({ request }, info) => {
  const dealt = await dealtQuestions(request);
  expect(dealt.length).toBeGreaterThanOrEqual(500);
  const figures = [`${dealt.length} questions`];
  for (const level of ["every level", ...LEVELS]) {
    const questions = dealt.filter((question) => level === "every level" || question.level === level);
    for (const [name, guess] of Object.entries(CHOOSING)) {
      const tried = questions.filter((question) => question.options && guess(question) !== undefined);
      const score = mean(tried.map((question) => guess(question) === question.answer));
      const chance = mean(tried.map(({ options }) => 1 / options.length));
      figures.push(`${level}, ${name}: ${percent(score)} of ${tried.length}, chance ${percent(chance)}`);
      // Three standard errors of a coin's tosses.
      expect.soft(Math.abs(score - chance), figures.at(-1)).toBeLessThan(1.5 / Math.sqrt(tried.length));
    }
    for (const [name, guess] of Object.entries(COUNTING)) {
      const tried = questions.filter(({ options }) => !options);
      const score = mean(tried.map((question) => String(guess(question)) === question.answer));
      figures.push(`${level}, ${name}: ${percent(score)} of ${tried.length}`);
      // No better than picking one of four options.
      expect.soft(score, figures.at(-1)).toBeLessThan(0.25 + 1.3 / Math.sqrt(tried.length));
    }
  }
  await info.attach("figures", { body: figures.join("\n") });
  if (process.env.JUDGECALL_DEBUG) console.log(figures.join("\n"));
});

test("what a question shows has neither its claim nor its proof's name @both", async ({ request }) => {
  const unfair = (await dealtQuestions(request)).filter(({ claim, scenario, answer, step, ...puzzle }) => {
    const shown = JSON.stringify({ ...puzzle, cards: undefined });
    const canBeGiven = puzzle.options?.includes(answer) ?? /^-?\d+$/.test(answer);
    return shown.includes(scenario) || (claim !== undefined && shown.includes(claim)) || !canBeGiven;
  });
  expect(unfair).toEqual([]);
});
