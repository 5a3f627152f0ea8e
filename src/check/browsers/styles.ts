/** Finds the properties, values, selectors and at-rules that a style sheet uses and the oldest browsers lack. */
import type { Identifier } from "@mdn/browser-compat-data";
import { lineAt } from "../../library/files.ts";
import { browsersLacking, compatibility, type Use } from "./support.ts";

interface Mention {
  readonly name: string;
  readonly offset: number;
  readonly feature: Identifier | undefined;
}

function mentionsIn(css: string): Mention[] {
  const { properties, selectors, types, "at-rules": atRules } = compatibility.css;
  function matching(pattern: RegExp, find: (word: string) => Identifier | undefined): Mention[] {
    return Array.from(css.matchAll(pattern), ({ 0: name, 1: word = "", index }) => ({
      name,
      offset: index,
      feature: find(word),
    }));
  }
  const declarations = [...css.matchAll(/(?<=[{;]\s*)([a-z][a-z-]*)\s*:([^;{}]*)(?=[;}])/g)];
  return [
    ...matching(/@([a-z-]+)/g, (word) => atRules?.[word]),
    ...matching(/::?([a-z-]+)(?=[^;{}]*\{)/g, (word) => selectors?.[word]),
    ...matching(/([a-z-]+)\(/g, (word) => types?.[word] ?? types?.color?.[word] ?? types?.image?.[word]),
    ...declarations.flatMap(({ 1: property = "", 2: value = "", index: offset }): Mention[] => [
      { name: property, offset, feature: properties?.[property] },
      ...(value.match(/(?<![\w-])[a-z][a-z-]*/g) ?? []).map(
        (word: string): Mention => ({ name: `${property}: ${word}`, offset, feature: properties?.[property]?.[word] }),
      ),
    ]),
  ];
}

export function newerStyles(file: string, css: string): Use[] {
  const code = css.replace(/\/\*[\s\S]*?\*\/|"[^"\n]*"/g, (text: string): string => text.replace(/./g, " "));
  return mentionsIn(code).flatMap(({ name, offset, feature }: Mention): Use[] => {
    const lacking = browsersLacking(feature);
    return lacking.length > 0
      ? [{ file, line: lineAt(code, offset), feature: name.replace(/\($/, "()"), lacking }]
      : [];
  });
}
