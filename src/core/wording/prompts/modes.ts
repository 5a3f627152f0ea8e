/** The questions about who chooses modes (700.2). */

export function whoChoosesMode(name: string): string {
  return `Which opponent chooses the mode of ${name}?`;
}
