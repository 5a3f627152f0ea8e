/** Labels and parts of sentences, for events and replacement effects. */

export function manaInOnePool(): string {
  return "mana in one pool";
}

export function somethingElseHappens(): string {
  return "Something else happens instead";
}

export function nothingHappens(): string {
  return "Nothing happens";
}
