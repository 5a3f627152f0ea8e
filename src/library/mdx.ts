/** Parses a page's MDX with the parser that the build uses, and lists what it refers to. */
import Slugger from "github-slugger";
import { type MdastNode, mdxToMdast } from "satteri";

/** A component or HTML tag. */
export interface Tag {
  readonly name: string;
  /** true for a bare attribute; undefined for one computed by an expression. */
  readonly attributes: Readonly<Record<string, string | true | undefined>>;
  readonly line: number;
}

export interface Located {
  readonly text: string;
  readonly line: number;
}

export interface Outline {
  readonly tags: readonly Tag[];
  /** The addresses of links and images. */
  readonly links: readonly Located[];
  /** What stands between braces in the prose. */
  readonly expressions: readonly Located[];
  /** The page's own import and export statements. */
  readonly modules: readonly Located[];
  /** The ids that its headings get. */
  readonly anchors: readonly string[];
  /** Set when the MDX can't be parsed; the lists are then empty. */
  readonly error?: Located;
}

export function outlineOf(body: string, linesBefore: number): Outline {
  let nodes: MdastNode[];
  try {
    nodes = descendants(mdxToMdast(withParsableSymbols(body)));
  } catch (cause) {
    const [, line = "1", text = ""] = /^(?:(\d+):\d+\S*: )?(.*)$/s.exec((cause as Error).message) ?? [];
    const error = { text: text.replace(/ \((mdx[\w:-]*|\d+:\d+)\)/g, ""), line: Number(line) + linesBefore };
    return { tags: [], links: [], expressions: [], modules: [], anchors: [], error };
  }
  const lineOf = (node: MdastNode): number => (node.position?.start.line ?? 1) + linesBefore;
  const valuesOf = (...types: string[]): Located[] =>
    nodes.filter((node) => types.includes(node.type)).map((node) => ({ text: textOf(node), line: lineOf(node) }));
  const slugger = new Slugger();
  return {
    tags: nodes.flatMap((node) => tagOf(node, lineOf(node))),
    links: nodes.flatMap((node) => ("url" in node ? [{ text: node.url, line: lineOf(node) }] : [])),
    expressions: valuesOf("mdxTextExpression", "mdxFlowExpression").map(asWritten),
    modules: valuesOf("mdxjsEsm"),
    anchors: valuesOf("heading").map(({ text }) => slugger.slug(text)),
  };
}

/** The values given to one attribute of one component, such as each <Card>'s name. */
export function attributeValues(outline: Outline, tag: string, attribute: string): Located[] {
  return outline.tags.flatMap(({ name, attributes, line }) => {
    const text = attributes[attribute];
    return name === tag && typeof text === "string" ? [{ text, line }] : [];
  });
}

/** A symbol such as {2/W} parses as an expression. {½} and {∞} don't, nor does a cost run together, such as {2G}. */
function withParsableSymbols(body: string): string {
  return body.replace(/\{[½∞]\}/g, "{0}").replace(/\{(?=\d+[a-z]+\})/gi, "{$$");
}

function asWritten({ text, line }: Located): Located {
  return { text: text.replace(/^\$(?=\d)/, ""), line };
}

function descendants(node: MdastNode): MdastNode[] {
  return "children" in node ? [node, ...node.children.flatMap(descendants)] : [node];
}

function textOf(node: MdastNode): string {
  return descendants(node)
    .map((part) => ("value" in part ? part.value : ""))
    .join("");
}

function tagOf(node: MdastNode, line: number): Tag[] {
  if (node.type !== "mdxJsxFlowElement" && node.type !== "mdxJsxTextElement") return [];
  const attributes: Record<string, string | true | undefined> = {};
  for (const attribute of node.attributes) {
    if (attribute.type !== "mdxJsxAttribute") continue;
    const value = attribute.value ?? true;
    attributes[attribute.name] = typeof value === "object" ? /^\s*"([^"\\]*)"\s*$/.exec(value.value)?.[1] : value;
  }
  // As the components read them.
  const code = node.name === "Rule" ? "n" : node.name === "Ruling" ? "id" : "";
  const typed = attributes[code];
  if (typeof typed === "string") attributes[code] = typed.trim().toLowerCase().replace(/\.$/, "");
  return [{ name: node.name ?? "", attributes, line }];
}
