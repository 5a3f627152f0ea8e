/** The questions put to players, for state-based actions. */

export function whoProtects(name: string): string {
  return `Who protects ${name}?`;
}

export function returnCommander(name: string): string {
  return `Put ${name} into the command zone?`;
}

export function whichLegendToKeep(name: string): string {
  return `Which ${name} do you keep?`;
}
