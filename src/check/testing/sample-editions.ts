/** Invented editions of the rules, in which a later one moves, rewords and drops rules of the earlier. */
import { openReference } from "../../reference/load.ts";
import type { Edition, Reference, RuleSection } from "../../reference/model.ts";
import { FORMAT, RULES_FOLDER } from "../../reference/store.ts";
import { folderWith } from "./sample-project.ts";

const TWIN = "More than one of these does nothing extra.";

function section(number: string, title: string, rules: Readonly<Record<string, string>>): RuleSection {
  return {
    number,
    title,
    rules: Object.entries(rules).map(([end, text]) => ({ number: number + end, text, examples: [] })),
  };
}

function edition(effective: string, sections: readonly RuleSection[]): Edition {
  return { effective, glossary: [], chapters: [{ number: "9", title: "Farming", sections }] };
}

const BELLS = { ".1": "Some artifacts are bells.", ".2": "A bell rings all the time. See rule 901.1." };
const PLOUGHS = {
  ".1": "A plough turns one furrow in each of its owner's fields.",
  ".1a": "Rust slows a plough down to half speed.",
  ".1b": "Two oxen pull a heavy plough together.",
  ".2": TWIN,
};
const BARNS = { ".1": "A barn shelters any number of animals from the rain and the snow.", ".2": TWIN };

export const SPRING: Edition = edition("2030-03-01", [
  section("900", "Bells", { ...BELLS, ".3": "Whoever cracks the clapper pays the smith." }),
  section("901", "Ploughs", PLOUGHS),
  section("902", "Barns", BARNS),
]);

/** It drops 900.3 and gives that number away, and its new 901 moves the later sections up. Barns are reworded. */
export const SUMMER: Edition = edition("2030-06-01", [
  section("900", "Bells", {
    ...BELLS,
    ".2": "A bell rings all the time. See rule 902.1.",
    ".3": "Geese honk at dawn.",
  }),
  section("901", "Scarecrows", { ".1": "Crows avoid straw figures.", ".2": TWIN }),
  section("902", "Ploughs", PLOUGHS),
  section("903", "Barns", { ...BARNS, ".1": "A barn shelters up to ten animals from the rain and the snow." }),
]);

/** It moves the ploughs again. */
export const AUTUMN: Edition = edition("2030-09-01", [
  section("900", "Bells", {
    ...BELLS,
    ".2": "A bell rings all the time. See rule 905.1.",
    ".3": "Geese honk at dawn.",
  }),
  section("903", "Barns", { ...BARNS, ".1": "A barn shelters up to ten animals from the rain and the snow." }),
  section("905", "Ploughs", PLOUGHS),
]);

/** A data folder that holds these editions and nothing else. */
export function synced(...editions: Edition[]): Reference {
  const files = editions.map((each) => [
    `${RULES_FOLDER}/${each.effective}.json`,
    JSON.stringify({ format: FORMAT, edition: each }),
  ]);
  return openReference(folderWith(Object.fromEntries(files)));
}
