import type { APIContext, GetStaticPathsResult } from "astro";
import { DECK_FILE, SHARDS } from "../../../practice/question.ts";
import { practiceDeck, practiceFiles } from "../../../site/practice.ts";

export function getStaticPaths(): GetStaticPathsResult {
  const files = [DECK_FILE, ...Array.from({ length: SHARDS }, (_, file: number): string => String(file))];
  return files.map((file: string) => ({ params: { file } }));
}

export function GET({ params: { file = "" } }: APIContext): Response {
  return Response.json(file === DECK_FILE ? practiceDeck() : (practiceFiles().get(file) ?? []));
}
