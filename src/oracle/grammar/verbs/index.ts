/** The phrases that the effect side gives the grammar. */

import type { EffectGrammar } from "../../parser/grammar.ts";
import { amount, each } from "../nouns/amounts.ts";
import { description } from "../nouns/description.ts";
import { things } from "../nouns/things.ts";
import { body } from "../sentences/body.ts";
import { clauses } from "../sentences/joined-clauses.ts";

export const effectGrammar: EffectGrammar = { description, thing: things, amount, each, clauses, body };
