/** What is said when a script runs out of time. A loop that never ends is caught earlier, by counting its rounds. */
export function tooSlow(seconds: number): string {
  return `The script was stopped after ${seconds} seconds, which is the time limit. Try a smaller game.`;
}
