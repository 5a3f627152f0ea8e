/**
 * The places where the grammar can read a real card in two ways, each with the reason why the first way is right.
 * `npm run coverage -- --ambiguous` prints the name of any fork that isn't here. Settle a new one by making the wrong
 * reading impossible, or else by reading its lines and adding it below.
 */

const REASONS: Readonly<Record<string, readonly string[]>> = {
  '"That much" and "it" mean the parts of the event, where it has them, before anything that is named later.': [
    'triggered "if _ ," over triggered "if _ _ ,"',
    'no phrase over pronouns "it"',
  ],
  'A "may" covers every step of its sentence that has the same subject.': [
    'how far subject-and-verb "may _" reaches',
    'how far subject-and-verb "_ [each|also] _ _" reaches',
  ],
  "What is said of one subject is one effect, with one timestamp and one duration (613.7).": [
    'how far lasting "_ _" reaches',
    'how far lasting "_ _ _" reaches',
    'how far static "_ _" reaches',
    'how far object-as-subject "_ [each|also|both] _" reaches',
    'inside types "with _"',
    'inside exceptions "[it|they|he|she|the token] (has|have) _"',
  ],
  'Nouns joined by "and" are one description, so the words before and after them are for all of them.': [
    'how far things "[all the] _" reaches',
    'how far things "(each|all) _" reaches',
    'how far things "_ _" reaches',
  ],
  "More cards for one instruction to draw change its number, so that the effect applies only once (121.2a).": [
    'outcomes "_ draw(s) _" over subject-and-verb "_ [each|also] _ _"',
  ],
  "A qualifier belongs to the nearest noun that can take it.": [
    'how far qualifiers "([each] with|that has|that [each] have)" reaches',
    "how far qualifiers \"(without|that doesn't have|that don't have)\" reaches",
    'how far qualifiers "(that\'s|that is|that are) _" reaches',
    'how far qualifiers "that target(s) _ _" reaches',
    'how far qualifiers "that targets only _" reaches',
    'how far qualifiers "that share(s) (a|at least one)" reaches',
    'how far qualifiers "attached to _" reaches',
    'how far qualifiers "except [for] _" reaches',
    'how far qualifiers "from among _" reaches',
    'how far qualifiers "other than _" reaches',
    'how far entering "with _" reaches',
  ],
  "The abilities that a token is said to have are part of its copiable values (111.3).": [
    'amendments "(it has|they have|they each have|the" over passage "[then] _"',
  ],
  'All that follows "except" is part of the copy effect (707.9).': [
    'how far subject-and-verb "[also] _" reaches',
    'subject-and-verb "[also] _" over joined-clauses "_ if _"',
  ],
  '"All other" after a choice means those that weren\'t chosen, so both halves are read together.': [
    'dividing "choose(s) _ _ _ _" over choices "choose(s) _"',
  ],
  "A replacement that only changes a number keeps the event, so that other replacements still apply to it (616.1f).": [
    'outcomes "_ gain(s) _" over subject-and-verb "_ [each|also] _ _"',
    'outcomes "_ lose(s) _" over subject-and-verb "_ [each|also] _ _"',
    'outcomes "_ mill(s) _" over subject-and-verb "_ [each|also] _ _"',
  ],
  "The creature on the other side is named once, for both verbs.": [
    'objects "blocks or becomes blocked by" over objects "become(s) blocked by _"',
  ],
  'After "for each", a pronoun means that item, and not something named earlier.': [
    'for-each "for each _ , _" over for-each "for each _ , _"',
  ],
  'In "with toughness greater than its power", each object is compared with itself.': [
    'qualifiers "_ _ (its|their) _" over qualifiers "_ _"',
  ],
  'On an Aura, "enchanted Equipment" is the one that it enchants (303.4m).': [
    'pronouns "(enchanted|equipped|fortified) _" over things "[all the] _"',
  ],
  '"They" is the player who acts, and not whoever owns the card in "its owner\'s".': ['no phrase over players "_ \'s"'],
  'What follows "for each ... vote" is done once for each vote, to the end of its sentence.': [
    'how far voting "for each _ , _" reaches',
  ],
  'In "play a land or cast a spell from" some zone, the zone is that of both.': ['players "_ _" over players "_ _ _"'],
  '"Drawn this way" counts the draws that the instruction asked for and that happened.': [
    'no phrase over description "_ _ _"',
  ],
  "A line that is written out for its card is read as it is written.": ['no phrase over passage "_ . _"'],
  'In "the same name as another permanent", the other one is any but the object that is described.': [
    'past-qualifiers "that doesn\'t have the same" over qualifiers "(without|that doesn\'t have|that don\'t have)"',
  ],
  "The two definitions differ in form, and play alike.": [
    'things "_ _" over moves "_ _"',
    'line "_ ." over entering "as _ enters, _"',
    'no phrase over subject-and-verb "[also] _"',
    'index "there (is|are|\'s) _" over index "there (is|are|\'s) _ _"',
    'how far description "_ _ _" reaches',
    'no phrase over durations "for as long as _"',
    'spells "you may _ cast _" over static "you may play lands and"',
    'how far timing "during _" reaches',
    'things "(each|all) _" over moves "all [the] _"',
  ],
};

/** Why the first reading is right at this fork, or undefined if nobody has settled it. */
export function settlementOf(fork: string): string | undefined {
  return Object.entries(REASONS).find(([, forks]) => forks.includes(fork))?.[0];
}
