import type { Grammar } from "../parser/grammar.ts";
import type { CompileResult, PrintedCard } from "../printed.ts";
export function readCard(printed: PrintedCard, _grammar: Grammar): CompileResult {
  return { ok: false, unread: [printed.name] };
}
