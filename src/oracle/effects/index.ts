/** The phrases that the effect side gives the grammar. */

import type { EffectGrammar } from "../parser/grammar.ts";
import { amount, each } from "../phrases/amounts.ts";
import { description } from "../phrases/description.ts";
import { things } from "../phrases/things.ts";
import { body } from "./body.ts";
import { clauses } from "./clauses.ts";

export const effectGrammar: EffectGrammar = { description, thing: things, amount, each, clauses, body };
