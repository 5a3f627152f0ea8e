import { oneOf } from "../parser/combinators.ts";
import type { AbilityGrammar } from "../parser/grammar.ts";
export const abilityGrammar: AbilityGrammar = {
  ability: oneOf(),
  quoted: oneOf(),
  keywords: oneOf(),
  cost: oneOf(),
  trigger: oneOf(),
  condition: oneOf(),
  changes: oneOf(),
  exceptions: oneOf(),
  statement: oneOf(),
  replacement: oneOf(),
};
