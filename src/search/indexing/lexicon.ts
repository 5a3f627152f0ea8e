/** The words of the texts being indexed. There are millions, in few spellings, so each spelling is worked out once. */
import { endingOf, indexedForm, readSpelling, spellingsIn } from "../words.ts";

export interface Lexeme {
  readonly plain: string;
  readonly term: string;
  readonly ending: string;
  /** What Pagefind indexes. */
  readonly form: string;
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
        const { plain, term, stop } = readSpelling(spelling);
        const ending = endingOf({ plain, term });
        lexeme = stop ? null : { plain, term, ending, form: indexedForm(term, ending), uses: 0 };
        this.#bySpelling.set(spelling, lexeme);
      }
      if (!lexeme) continue;
      lexeme.uses++;
      lexemes.push(lexeme);
    }
    return lexemes;
  }

  /** A term that is indexed just as it is given. It counts as a use. */
  term(term: string): Lexeme {
    const lexeme = this.#bySpelling.get(term) ?? {
      plain: term,
      term,
      ending: "",
      form: indexedForm(term, ""),
      uses: 0,
    };
    this.#bySpelling.set(term, lexeme);
    lexeme.uses++;
    return lexeme;
  }

  /** One for each spelling that has been read. */
  get lexemes(): Lexeme[] {
    return [...this.#bySpelling.values()].filter((lexeme) => lexeme !== null);
  }
}

/** The uses of these lexemes, added up by a field's value. */
export function usesBy(field: "plain" | "term" | "ending", lexemes: readonly Lexeme[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const lexeme of lexemes) counts.set(lexeme[field], (counts.get(lexeme[field]) ?? 0) + lexeme.uses);
  return counts;
}
