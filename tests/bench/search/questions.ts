/** The model-labelled questions, as samples. */
import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { z } from "zod";
import type { Library } from "../../../src/library/model.ts";
import type { Reference } from "../../../src/reference/model.ts";
import type { Result } from "../../../src/search/answer.ts";
import type { Sample, Trial } from "./samples.ts";

const list = z.array(z.object({ ask: z.string(), rules: z.array(z.string()), says: z.array(z.string()).optional() }));

function readLists(name: string): Record<"tuning" | "heldOut", z.infer<typeof list>> {
  const file = readFileSync(new URL(name, import.meta.url), "utf8");
  return z.object({ tuning: list, heldOut: list }).parse(parse(file));
}

export function questions(reference: Reference, library: Library): Sample[] {
  const { tuning, heldOut } = readLists("./questions.yml");
  const everyday = readLists("./everyday.yml");

  function textOf({ kind, url, excerpt }: Result): string {
    const anchor = url.split("#")[1] ?? "";
    if (kind === "ruling") return reference.rulings.get(anchor.slice(2))?.text ?? "";
    if (kind === "rule") return reference.rule(anchor)?.text ?? "";
    return kind === "glossary" ? excerpt.map((run) => run.text).join("") : "";
  }

  function trial({ ask, rules, says }: z.infer<typeof list>[number]): Trial {
    const listed = (rule: string): boolean => rules.includes(rule) || rules.includes(rule.replace(/[a-z]+$/, ""));
    const finds = (result: Result): boolean =>
      (result.kind === "rule" && listed(result.url.split("#")[1] ?? "")) ||
      (library.pages.find(({ url }) => url === result.url)?.rules.some(listed) ?? false) ||
      (says?.every((pattern) => new RegExp(pattern, "i").test(textOf(result).replaceAll("’", "'"))) ?? false);
    return { query: ask, finds };
  }

  return [
    { what: "Questions used for tuning", within: 5, trials: tuning.map(trial) },
    { what: "Questions held out", within: 5, trials: heldOut.map(trial) },
    { what: "Everyday questions used for tuning", within: 3, target: 0.9, trials: everyday.tuning.map(trial) },
    { what: "Everyday questions held out", within: 3, target: 0.9, trials: everyday.heldOut.map(trial) },
  ];
}
