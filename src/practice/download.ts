import { downloadJson } from "../playground/downloads/files.ts";
import { DECK_FILE, fileOf, type Pile, PRACTICE_PATH, type Question } from "./question.ts";

export function downloadDeck(): Promise<readonly Pile[]> {
  return downloadJson(`${PRACTICE_PATH}${DECK_FILE}.json`, "the list of questions");
}

/** Undefined if the site has no such question. */
export async function downloadQuestion(id: string): Promise<Question | undefined> {
  const questions = await downloadJson<readonly Question[]>(`${PRACTICE_PATH}${fileOf(id)}.json`, "the question");
  return questions.find((question) => question.id === id);
}
