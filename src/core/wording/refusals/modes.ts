/** Why modes can't be chosen in this way (700.2). */

export function opponentChoosesMode(name: string): string {
  return `An opponent chooses the mode of ${name}, so its caster can't.`;
}

export function tooManyPawprints(name: string, most: number): string {
  return `The modes chosen for ${name} can have at most ${most} pawprints in all.`;
}
