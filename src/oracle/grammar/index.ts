/** The whole grammar. */

import type { Grammar } from "../parser/grammar.ts";
import { abilityGrammar } from "./abilities/index.ts";
import { effectGrammar } from "./verbs/index.ts";

export const grammar: Grammar = { ...abilityGrammar, ...effectGrammar };
