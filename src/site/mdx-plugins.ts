import type { HastNode, HastPluginDefinition, HastVisitorContext } from "satteri";
import { withBase } from "../markup/href.ts";
import { type SymbolSegment, splitSymbols, type TextSegment } from "../markup/symbols.ts";
import { citedAddress } from "./cited-rules.ts";

type NodeOf<Type extends HastNode["type"]> = Readonly<Extract<HastNode, { type: Type }>>;

function nodeFor(segment: TextSegment | SymbolSegment): HastNode {
  const text = { type: "text", value: segment.text } as const;
  if (segment.kind === "text") return text;
  const properties = { className: segment.className.split(" "), title: segment.label };
  return { type: "element", tagName: "abbr", properties, children: [text] };
}

function keepsText(node: Readonly<HastNode>, context: HastVisitorContext): boolean {
  const parent = context.parent(node);
  if (!parent) return false;
  const tag = parent.type === "element" ? parent.tagName : "name" in parent ? parent.name : undefined;
  return tag === "code" || tag === "pre" || tag === "abbr" || keepsText(parent, context);
}

/** Draws "{T}" in prose as its symbol. */
export const drawSymbols: HastPluginDefinition = {
  name: "draw-symbols",
  text(node: NodeOf<"text">, context: HastVisitorContext): void {
    const segments = splitSymbols(node.value);
    if (segments.every((segment: TextSegment | SymbolSegment): boolean => segment.kind === "text")) return;
    if (!keepsText(node, context)) context.replaceNode(node, segments.map(nodeFor));
  },
};

/** Lets authors write "/rules/" whatever path the site is deployed under. */
export function rebaseLinks(base: string): HastPluginDefinition {
  const filter = ["a", "img"];
  const written = {
    filter,
    visit(node: NodeOf<"mdxJsxFlowElement" | "mdxJsxTextElement">, context: HastVisitorContext): void {
      for (const attribute of node.attributes) {
        if (attribute.type !== "mdxJsxAttribute" || typeof attribute.value !== "string") continue;
        if (attribute.name === "href" || attribute.name === "src") {
          context.setAttribute(node, attribute.name, withBase(base, citedAddress(attribute.value)));
        }
      }
    },
  };
  return {
    name: "rebase-links",
    element: {
      filter,
      visit(node: NodeOf<"element">, context: HastVisitorContext): void {
        const name = node.tagName === "a" ? "href" : "src";
        const address = node.properties[name];
        if (typeof address === "string") context.setProperty(node, name, withBase(base, citedAddress(address)));
      },
    },
    mdxJsxFlowElement: written,
    mdxJsxTextElement: written,
  };
}
