/** What a refusal says, for melded and merged permanents. */

export function noMeldedFace(name: string): string {
  return `The engine can't play the permanent that ${name} melds into yet.`;
}

export function containsInstantOrSorcery(name: string): string {
  return `${name} contains an instant or sorcery card, so it can't be turned face up.`;
}
