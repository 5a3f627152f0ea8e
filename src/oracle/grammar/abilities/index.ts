/** The phrases for abilities, conditions and lasting changes. */

import type { AbilityGrammar } from "../../parser/grammar.ts";
import { exceptions } from "../changes/exceptions.ts";
import { changes } from "../changes/index.ts";
import { statement } from "../changes/statements.ts";
import { condition } from "../conditions/index.ts";
import { cost } from "./cost.ts";
import { trigger } from "./events/index.ts";
import { keywords, quoted } from "./keywords.ts";
import { ability } from "./line.ts";
import { replacement } from "./replacements/index.ts";

export const abilityGrammar: AbilityGrammar = {
  ability,
  quoted,
  keywords,
  cost,
  trigger,
  condition,
  changes,
  exceptions,
  statement,
  replacement,
};
