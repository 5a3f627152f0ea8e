/** Says what is wrong with the text of a card that a script invents, by trying small changes on the compiler. */

interface Written {
  readonly typeLine: string;
  readonly text: string;
}

/** The passages that the compiler can't read once these parts of the card are changed. */
type Unread = (changes: Partial<Written>) => readonly string[];

/** Words that no card has. They are put into an invented card's text to find out where the compiler stops reading. */
const NONSENSE = "zzz zzz";
const MOST_FAULTS = 5;

function typeLineFault(typeLine: string, unread: Unread): string {
  const [types = "", subtypes = ""] = typeLine.split("—");
  const isRead = (line: string): boolean => !unread({ typeLine: line }).includes(line);
  const type = types.match(/\S+/g)?.find((word) => !isRead(`${word} Artifact`));
  if (type) return `"${type}" is no card type or supertype. Write a type line like "Legendary Creature — Elf".`;
  const subtype = subtypes.match(/\S+/g)?.find((word) => !isRead(`${types}— ${word}`));
  return subtype ? `"${subtype}" is no subtype that the rules list.` : `"${typeLine}" needs a card type.`;
}

function textFault(text: string, passage: string, unread: Unread): string {
  const count = unread({}).length;
  const at = text.lastIndexOf(passage);
  const [before, after] = [text.slice(0, at), text.slice(at + passage.length)];
  const restOfLine = after.split("\n")[0] ?? "";
  const lastWords = (words: string): string => words.trim().split(/\s+/).slice(-3).join(" ");
  if (unread({ text: `${before}${passage}${restOfLine}.${after.slice(restOfLine.length)}` }).length < count)
    return `A full stop is missing after "${lastWords(passage + restOfLine)}".`;
  if (before.trim() !== "" && unread({ text: `${before.trimEnd()}. ${passage}${after}` }).length < count)
    return `A full stop is missing after "${lastWords(before)}".`;
  const stopped = unread({ text: `${before}${passage} ${NONSENSE}${after}` }).find((each) => each.endsWith(NONSENSE));
  const [word = ""] = stopped?.split(" ") ?? [];
  const sentence = `${/[^.\n]*$/.exec(before)?.[0]}${passage}`.trim();
  return word !== "" && passage.includes(word)
    ? `Reading stops at the word "${word}" in "${sentence}". Check its spelling, or word it as a real card does.`
    : `The engine can't read "${sentence}". Word it as a real card does.`;
}

/** A sentence for each thing that the compiler couldn't read. */
export function faultsIn({ typeLine, text }: Written, unread: Unread): string[] {
  return unread({})
    .slice(0, MOST_FAULTS)
    .map((passage) => {
      if (passage === typeLine) return typeLineFault(typeLine, unread);
      if (text.includes(passage)) return textFault(text, passage, unread);
      const [, lacking] = /^\(no (.+)\)$/.exec(passage) ?? [];
      return lacking ? `It needs a ${lacking}.` : `The engine can't read "${passage}".`;
    });
}
