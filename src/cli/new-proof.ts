/** The questions of `npm run new`, and the files that come of the answers. */
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { slugOf } from "../cards/names.ts";
import { type CardSheet, cardSheet, type Sources } from "../library/card-sheet.ts";
import { type Draft, scaffoldProof, scaffoldTopic } from "../library/scaffold.ts";
import { formatReading, formatRuling } from "./card-sheet.ts";

export type Answers = Partial<Record<"card" | "ruling" | "topic" | "title" | "slug", string>>;

export interface Dialogue {
  /** Undefined once there is no more input. */
  ask(question: string): Promise<string | undefined>;
  say(text: string): void;
  /** Whether a refused answer is asked for again, as it is of a person. */
  readonly canRetry: boolean;
}

export async function askForDraft(given: Answers, sources: Sources, dialogue: Dialogue): Promise<Draft> {
  async function answer<Value>(key: keyof Answers, question: string, read: (typed: string) => Value): Promise<Value> {
    for (;;) {
      const typed = given[key] ?? (await dialogue.ask(question));
      try {
        return read(typed ?? "");
      } catch (error) {
        if (!dialogue.canRetry || typed === undefined || given[key] !== undefined) throw error;
        dialogue.say((error as Error).message);
      }
    }
  }

  const sheet = await answer("card", "Card", (name) => playableCard(name, sources));
  if (given.ruling === undefined) {
    for (const [at, ruling] of sheet.rulings.entries()) dialogue.say(`\n${at + 1}. ${formatRuling(ruling)}`);
  }
  if (sheet.official && sheet.rulings.length === 0)
    dialogue.say(`${sheet.name} has no rulings, so leave the next answer empty.`);
  const question = `Ruling (its ${sheet.official ? "number" : "id, from the site"}, or Enter for none)`;
  const ruling = await answer("ruling", question, (typed) => chosenRuling(typed, sheet));
  const topics = sources.library.topics.map((topic) => topic.slug);
  if (given.topic === undefined && topics.length > 0) dialogue.say(`\nTopics: ${topics.join(", ")}`);
  const topic = await answer("topic", "Topic (or a new one; Enter for general)", (typed) => slugOf(typed || "general"));
  const title = await answer("title", "Title (the question that a player would ask)", (typed) => typed);
  const usual = slugOf(ruling ? `${sheet.name} ${ruling.slice(0, 4)}` : sheet.name);
  const slug = await answer("slug", `File name (Enter for ${usual})`, (typed) =>
    slugOf(typed.replace(/\.(mdx|ts)$/, "") || usual),
  );

  const types = sheet.reading.kind === "found" ? sheet.reading.card.faces[0].types : [];
  const zone = types.some((type) => /^(instant|sorcery)$/i.test(type)) ? "hand" : "battlefield";
  return { topic, slug, card: sheet.name, ruling, title, zone };
}

function playableCard(name: string, sources: Sources): CardSheet {
  if (name === "") throw new Error('Name a card, such as: npm run new -- --card "Exotic Orchard"');
  const sheet = cardSheet(name, sources, "/");
  if (sheet.reading.kind === "found") return sheet;
  const advice = "A ruling that it shares can be proved with another card that has it.";
  throw new Error(`${sheet.name}: ${formatReading(sheet.reading)}\n${advice}`);
}

function chosenRuling(answer: string, { name, official, rulings }: CardSheet): string | undefined {
  const typed = answer.toLowerCase().replace(/^(.*#)?r-/, "");
  if (typed === "" || typed === "none") return undefined;
  if (!official) {
    if (/^[a-z][a-z0-9]{9}$/.test(typed)) return typed;
    throw new Error(`"${answer}" is not a ruling's id. To choose from a list, run \`npm run sync\` first.`);
  }
  const ruling = rulings.find(({ id }, at) => typed === id || typed === String(at + 1));
  if (ruling) return ruling.id;
  const choices = rulings.length > 0 ? `a number from 1 to ${rulings.length}, an id, or "none"` : '"none"';
  throw new Error(`${name} has no ruling "${answer}". Give ${choices}.`);
}

/** Returns the files written. If either of the proof's files exists, writes nothing. */
export function writeDraft(root: string, draft: Draft): string[] {
  const { page, scenario } = scaffoldProof(draft);
  const taken = [page, scenario].find(({ file }) => existsSync(join(root, file)));
  if (taken) throw new Error(`${taken.file} already exists, so nothing was written. Choose another name with --slug.`);
  const topic = scaffoldTopic(draft.topic);
  return [page, scenario, ...(existsSync(join(root, topic.file)) ? [] : [topic])].map(({ file, text }) => {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), text, { flag: "wx" });
    return file;
  });
}
