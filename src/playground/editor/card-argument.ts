/** The string being typed, if it stands where a card's name goes. Takes a line up to the cursor. */
export function cardNameBeingTyped(line: string): { readonly typed: string; readonly quote: string } | undefined {
  const lead = /(?:\.put\(\s*["'`]\w+["'`]\s*,|\babout\s*=\s*\[?(?:\s*"[^"]*"\s*,)*|\.(?:card|useStickers)\()\s*/;
  const [, quote, typed] = new RegExp(`${lead.source}(["'\`])((?:(?!\\1).)*)$`).exec(line.slice(-400)) ?? [];
  return quote === undefined || typed === undefined ? undefined : { typed, quote };
}
