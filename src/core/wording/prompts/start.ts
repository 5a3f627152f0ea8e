/** The questions put to players before the first turn. */

export function takeMulligan(): string {
  return "Take a mulligan?";
}

export function whichToBottom(count: number): string {
  return `Put ${count} card${count === 1 ? "" : "s"} from your hand on the bottom of your library.`;
}

export function beginWith(name: string): string {
  return `Begin the game with ${name} on the battlefield?`;
}

export function orderOpeningActions(): string {
  return "In which order do you use these cards from your opening hand?";
}

export function revealFromOpeningHand(name: string): string {
  return `Reveal ${name} from your opening hand?`;
}

export function useBeforeMulligan(name: string): string {
  return `Use ${name} before you decide on a mulligan?`;
}
