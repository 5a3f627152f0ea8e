/** What a refusal or a limit says, for events and replacement effects. */

import { LIMITS } from "../../refusal.ts";

export function replacementDoesNotFit(kind: string): string {
  return `The engine can't apply this replacement effect to a "${kind}" event.`;
}

export function tooManyEvents(): string {
  return `More than ${LIMITS.events} events have happened without a pause, so the engine stops here. Try smaller numbers.`;
}

export function tooManyObjects(): string {
  return `The game has reached ${LIMITS.objects} objects, where the engine stops. Try fewer tokens or copies.`;
}

export function drawWhileCasting(): string {
  return "The engine can't play a card being drawn while a spell is still being cast.";
}
