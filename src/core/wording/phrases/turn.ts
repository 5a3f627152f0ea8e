/** Labels and parts of sentences, for priority and the steps of a turn. */

export function mandatoryLoop(): string {
  return ": it is in a loop of mandatory actions that nobody can stop";
}
