/** What a refusal or a limit says, for mana. */

export function manaAbilityHasNoTargets(name: string): string {
  return `That ability of ${name} has no targets.`;
}

export function tooManyProductions(name: string): string {
  return `There are too many ways for ${name}'s ability to resolve for the engine to tell what it could produce.`;
}
