/** The whole grammar. */

import { abilityGrammar } from "./abilities/index.ts";
import { effectGrammar } from "./effects/index.ts";
import type { Grammar } from "./parser/grammar.ts";

export const grammar: Grammar = { ...abilityGrammar, ...effectGrammar };
