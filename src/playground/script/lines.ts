/** The lines and starting scripts that the playground writes for a reader. */

export const ZONES = ["battlefield", "hand", "graveyard", "library", "exile", "command"] as const;
export type PutZone = (typeof ZONES)[number];

/** What a script calls the players, in turn order. */
export const PLAYERS = ["alice", "bob", "carol", "dave"] as const;

const RESERVED = `arguments await break case catch class const continue debugger default delete do else enum eval export
  exports extends false finally for function if implements import in instanceof interface let new null package private
  protected public require return static super switch this throw true try typeof undefined var void while with yield`.split(
  /\s+/,
);

/** Any text as a string literal that stays on one line. */
export function literal(text: string): string {
  return JSON.stringify(text).replace(/[\u2028\u2029]/g, (end) => `\\u${end.charCodeAt(0).toString(16)}`);
}

/** A variable for this card that the script doesn't use yet, such as "grizzlyBears" or "forest2". */
export function variableFor(cardName: string, source: string): string {
  const plain = cardName.normalize("NFD").replace(/[\p{M}'’]/gu, "");
  const words = (
    plain
      .split(/,| \/\/ /)[0]
      ?.toLowerCase()
      .match(/[a-z][a-z\d]*/g) ?? ["card"]
  ).slice(0, 4);
  const stem = words.map((word, index) => (index ? word.charAt(0).toUpperCase() + word.slice(1) : word)).join("");
  const taken = new Set([...RESERVED, "game", ...PLAYERS, ...(source.match(/[\w$]+/g) ?? [])]);
  let name = stem;
  for (let number = 2; taken.has(name); number++) name = `${stem}${number}`;
  return name;
}

/** Declares a variable for each card, which `source` doesn't use yet. `options` is the text between the braces. */
export function putLines(
  player: string,
  cards: readonly { readonly zone: PutZone; readonly name: string; readonly options?: string }[],
  source: string,
): { readonly lines: string[]; readonly variables: string[] } {
  const variables: string[] = [];
  const lines = cards.map(({ zone, name, options }) => {
    const variable = variableFor(name, `${source} ${variables.join(" ")}`);
    variables.push(variable);
    return `const ${variable} = ${player}.put("${zone}", ${literal(name)}${options ? `, { ${options} }` : ""});`;
  });
  return { lines, variables };
}

export const EMPTY_SCRIPT = `import { expect, scenario } from "judgecall";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
});
`;

/** A script with these cards in Alice's hand, ready to be played. */
export function scriptTrying(names: readonly string[]): string {
  const cards = names.map((name) => ({ zone: "hand" as const, name }));
  const about = names.map(literal).join(", ");
  return `import { expect, scenario } from "judgecall";

export const about = ${names.length > 1 ? `[${about}]` : about};

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  ${putLines("alice", cards, `${EMPTY_SCRIPT} about`).lines.join("\n  ")}
});
`;
}

/** The cards that a script plainly puts somewhere, so that they can be fetched together before it runs. */
export function cardsMentioned(source: string): string[] {
  return Array.from(source.matchAll(/(?:\.put\(\s*"\w+",|\bcard:)\s*"([^"\\\n]{1,200})"/g), (match) => match[1] ?? "");
}
