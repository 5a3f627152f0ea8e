/** The project's own pages, as things to find. */
import { type MdastNode, mdxToMdast } from "satteri";
import { typedRule } from "../../library/frontmatter.ts";
import { type Library, MECHANICS_TOPIC, type Page } from "../../library/model.ts";
import type { Numbering } from "../../library/numbering.ts";
import { SLOT } from "../format.ts";
import { meaningsOf } from "../meanings.ts";
import { termsOf, wordsOf } from "../words.ts";
import type { Source } from "./source.ts";

const SITE_PAGES = [
  ["/play/", "Playground", "Set up any board, play it out and share the link. A sandbox for the rules engine."],
  ["/rules/", "Comprehensive Rules", "The contents of the rules, chapter by chapter."],
  ["/changes/", "What changed", "The changes from one edition of the rules to the next."],
  [
    "/outdated/",
    "Outdated rulings",
    "The official rulings that are no longer true, by the rules change that overtook them.",
  ],
  ["/keywords/", "Keywords", "Every keyword ability, keyword action and ability word."],
  ["/cards/", "Cards A to Z", "Browse the cards by name."],
  [
    "/engine/",
    "What the engine can play",
    "The rules and cards that the playgrounds support, and those that they refuse.",
  ],
  ["/about/", "About Judgecall", "What this site is, where its data comes from and how to contribute."],
  ["/glossary/", "Glossary", "The terms of the game from A to Z."],
] as const;

const BLOCKS = new Set(["paragraph", "heading", "tableCell", "mdxJsxFlowElement"]);
const NOT_PROSE = new Set(["mdxjsEsm", "code"]);

function attribute(node: MdastNode, name: string): string | undefined {
  if (!("attributes" in node) || !Array.isArray(node.attributes)) return undefined;
  const value = node.attributes.find((each) => "name" in each && each.name === name)?.value;
  return typeof value === "string" ? value : undefined;
}

function proseOf(node: MdastNode, numbering: Numbering | undefined): string {
  if (NOT_PROSE.has(node.type)) return "";
  // A symbol such as {T} parses as an expression.
  if (node.type === "mdxTextExpression" || node.type === "mdxFlowExpression") {
    return /^[A-Z\d/]{1,7}$/.test(node.value) ? `{${node.value}}` : "";
  }
  if ("value" in node) return node.value.replaceAll("\n", " ");
  const inside = "children" in node ? node.children.map((child) => proseOf(child, numbering)).join("") : "";
  const cited = attribute(node, "n");
  const rule = cited && numbering ? numbering.inContent(typedRule(cited)).number : cited;
  const text = inside || (attribute(node, "name") ?? rule ?? "");
  return BLOCKS.has(node.type) ? `${text}\n` : text;
}

/** What a reader of the page reads, a line for each paragraph, without markup or quoted official text. */
export function prose(body: string, numbering?: Numbering): string {
  return proseOf(mdxToMdast(body.replace(/\{[½∞]\}/g, "{0}")), numbering)
    .replace(/\n+/g, "\n")
    .trim();
}

function slotOf(text: string): string[] {
  return meaningsOf(wordsOf(text))
    .map(({ term }) => term)
    .slice(0, SLOT);
}

function pageSource(page: Page, topic: string, numbering: Numbering | undefined): Source {
  const { title, url, description, alsoAsked } = page;
  // A card that neither the question nor the answer mentions is only a prop in the page's game.
  const mentioned = new Set([title, description, ...alsoAsked].flatMap(termsOf));
  const cards = page.cards.filter((card) => termsOf(card).some((term) => mentioned.has(term)));
  const text = `${description}\n${prose(page.body, numbering)}`;
  return {
    entry: { kind: page.kind === "ruling" ? "proof" : "guide", title, url, context: topic, text, alsoAsked },
    tier: 1,
    heading: [title, ...cards].join(" "),
    body: [text, ...page.cards.filter((card) => !cards.includes(card))].join("\n"),
    id: url,
    slots: [[...cards, description].join(". "), title, ...alsoAsked].map(slotOf),
    rules: page.rules.map((rule) => numbering?.inContent(rule).number ?? rule),
  };
}

export function pageSources(library: Library, numbering?: Numbering): Source[] {
  const topics = library.topics.map(
    ({ slug, title, description }) => [`/rulings/${slug}/`, title, description] as const,
  );
  // A mechanic's page answers no one question. Search finds its rulings, whose badges lead to it.
  const questions = library.topics.filter(({ slug }) => slug !== MECHANICS_TOPIC);
  return [
    ...questions.flatMap((topic) => topic.pages.map((page) => pageSource(page, topic.title, numbering))),
    ...library.guides.map((guide) => pageSource(guide, "", numbering)),
    ...[...topics, ...SITE_PAGES].map(
      ([url, title, text]): Source => ({
        entry: { kind: "page", title, url, context: "", text },
        tier: 1,
        heading: title,
      }),
    ),
  ];
}
