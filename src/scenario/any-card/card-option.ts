/** The option by which a script names the card that it takes as a parameter. Replacing it gives another card's script. */
export function cardOption(name: string): string {
  return `card: ${JSON.stringify(name)}`;
}
