/** The first draft of a proof. `npm run new` and the playground's export share it, so it uses neither Node nor the DOM. */

export interface Draft {
  readonly topic: string;
  readonly slug: string;
  /** The card that the proof is about, by its proper name. */
  readonly card: string;
  /** The id of the official ruling that it proves. */
  readonly ruling?: string;
  readonly title?: string;
  readonly description?: string;
  /** A scenario already written, and the texts of its claims. Without one, a starter is written. */
  readonly scenario?: { readonly source: string; readonly claims: readonly string[] };
  /** Where the starter puts the card. */
  readonly zone?: "battlefield" | "hand";
}

export interface DraftFile {
  /** From the project's root. */
  readonly file: string;
  readonly text: string;
}

/** Marks what the author has yet to write. `npm run check` reports each one that is left. */
export const UNWRITTEN = "TODO";

const STARTER_CLAIM = `${UNWRITTEN}: say what this shows`;

/** A JSON string is also a YAML string and a TypeScript one. */
const quote = JSON.stringify;

export function scaffoldProof(draft: Draft): { readonly page: DraftFile; readonly scenario: DraftFile } {
  const id = `${draft.topic}/${draft.slug}`;
  const script = draft.scenario
    ? withAbout(draft.scenario.source, draft.card)
    : starterScenario(draft.card, draft.zone);
  return {
    page: { file: `content/rulings/${id}.mdx`, text: pageText(draft, id) },
    scenario: { file: `playgrounds/${id}.ts`, text: script },
  };
}

export function scaffoldTopic(topic: string): DraftFile {
  const title = topic.replaceAll("-", " ").replace(/^./, (letter) => letter.toUpperCase());
  const text = `title: ${quote(title)}\ndescription: "${UNWRITTEN}: say in one sentence what this topic covers."\norder: 100\n`;
  return { file: `content/rulings/${topic}/topic.yml`, text };
}

function pageText(draft: Draft, id: string): string {
  const claims = [...new Set(draft.scenario?.claims.length ? draft.scenario.claims : [STARTER_CLAIM])];
  const tie = [
    `  - ruling: ${quote(draft.ruling)}`,
    "    claims:",
    ...claims.map((claim) => `      - ${quote(claim)}`),
  ];
  return [
    "---",
    `title: ${quote(draft.title || `${UNWRITTEN}: the question that a player would ask`)}`,
    `description: ${quote(draft.description || `${UNWRITTEN}: the answer, in one sentence`)}`,
    `cards: [${quote(draft.card)}]`,
    "rules: []",
    ...(draft.ruling ? ["proves:", ...tie] : []),
    "---",
    "",
    `${UNWRITTEN}: answer the question about <Card name=${attribute(draft.card)} /> in your first sentence.`,
    "",
    `<Playground src=${attribute(id)} />`,
    "",
    "## Why",
    "",
    `${UNWRITTEN}: give the reason in your own words, citing each rule like this: \`<Rule n="603.2" />\`.`,
    "",
    ...(draft.ruling ? [`<Ruling id=${attribute(draft.ruling)} />`, ""] : []),
    "## Try it",
    "",
    `${UNWRITTEN}: name a change to the board that flips the answer.`,
    "",
  ].join("\n");
}

function attribute(value: string): string {
  return `"${value.replace(/&(?=\S)/g, "&amp;").replaceAll('"', "&quot;")}"`;
}

function starterScenario(card: string, zone: string = "battlefield"): string {
  return `import { expect, scenario } from "judgecall";

export const about = ${quote(card)};

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const card = alice.put(${quote(zone)}, ${quote(card)});

  // ${UNWRITTEN}: set up the rest of the board and play the situation out.
  game.resolveAll();

  expect(card.zone, ${quote(STARTER_CLAIM)}).toBe(${quote(zone)});
});
`;
}

function withAbout(source: string, card: string): string {
  const script = `${source.trimEnd()}\n`;
  if (/^\s*export\s+const\s+about\b/m.test(script)) return script;
  const at = /^export\s+default\b/m.exec(script)?.index ?? script.length;
  return `${script.slice(0, at)}export const about = ${quote(card)};\n\n${script.slice(at)}`;
}
