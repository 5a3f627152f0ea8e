/** The words of the texts being indexed. There are millions, in few spellings, so each spelling is worked out once. */
import { anyForm, readSpelling, spellingsIn, thisForm } from "../words.ts";

export interface Lexeme {
  readonly plain: string;
  /** What Pagefind indexes. */
  readonly form: string;
  /** What finds it together with its other forms. */
  readonly any: string;
  uses: number;
}

export class Lexicon {
  /** A stop word has no lexeme. */
  readonly #bySpelling = new Map<string, Lexeme | null>();

  /** The indexed words of a text, in order. Each counts as a use. */
  read(text: string): Lexeme[] {
    const lexemes: Lexeme[] = [];
    for (const spelling of spellingsIn(text)) {
      let lexeme = this.#bySpelling.get(spelling);
      if (lexeme === undefined) {
        const word = readSpelling(spelling);
        lexeme = word.stop ? null : { plain: word.plain, form: thisForm(word), any: anyForm(word.term), uses: 0 };
        this.#bySpelling.set(spelling, lexeme);
      }
      if (!lexeme) continue;
      lexeme.uses++;
      lexemes.push(lexeme);
    }
    return lexemes;
  }

  /** The uses so far, added up by these fields' values. */
  counts(...fields: readonly ("plain" | "form" | "any")[]): Map<string, number> {
    const counts = new Map<string, number>();
    for (const lexeme of this.#bySpelling.values()) {
      if (!lexeme) continue;
      for (const field of fields) counts.set(lexeme[field], (counts.get(lexeme[field]) ?? 0) + lexeme.uses);
    }
    return counts;
  }
}
