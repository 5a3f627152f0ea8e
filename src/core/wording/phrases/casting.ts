/** Labels and parts of sentences, for casting, activating and special actions. */

export function playAsLand(): string {
  return "Play it as a land";
}

export function castIt(): string {
  return "Cast it";
}

export function ownManaCost(): string {
  return "its mana cost";
}

export function creaturesToTap(): string {
  return "creatures to tap, with total power";
}

export function evidenceToExile(): string {
  return "graveyard cards to exile, with total mana value";
}
