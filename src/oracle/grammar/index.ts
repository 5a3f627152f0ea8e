/** The whole grammar. */

import type { Grammar } from "../parser/grammar.ts";
import { cost } from "./abilities/cost.ts";
import { trigger } from "./abilities/events/index.ts";
import { keywords, quoted } from "./abilities/keywords.ts";
import { ability } from "./abilities/line.ts";
import { replacement } from "./abilities/replacements/index.ts";
import { exceptions } from "./changes/exceptions.ts";
import { changes } from "./changes/index.ts";
import { statement } from "./changes/statements.ts";
import { condition } from "./conditions/index.ts";
import { amount, each } from "./nouns/amounts.ts";
import { description } from "./nouns/description.ts";
import { things } from "./nouns/things.ts";
import { body } from "./sentences/body.ts";
import { clauses } from "./sentences/joined-clauses.ts";

export const grammar: Grammar = {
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
  description,
  thing: things,
  amount,
  each,
  clauses,
  body,
};
