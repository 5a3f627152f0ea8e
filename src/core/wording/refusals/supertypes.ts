/** Why a supertype forbids a play (205.4). */

export function needsLegend(name: string): string {
  return `${name} is a legendary instant or sorcery, so its caster must control a legendary creature or planeswalker.`;
}
