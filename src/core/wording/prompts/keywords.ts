/** The questions that particular keywords put to players. */

export function whoDecidesTribute(name: string): string {
  return `Which opponent decides whether to pay tribute to ${name}?`;
}

export function whetherToPayTribute(name: string, counters: number): string {
  return `Pay tribute, so that ${name} enters with ${counters} more +1/+1 counter${counters === 1 ? "" : "s"}?`;
}

export function whoAssists(name: string): string {
  return `Choose up to one other player to help pay for ${name}.`;
}

export function howMuchToAssist(name: string): string {
  return `How much of the generic mana for ${name} do you pay?`;
}

export function whichKickers(name: string): string {
  return `Which kicker cost of ${name} is paid?`;
}

export function whetherToRevealMiracle(name: string): string {
  return `Reveal ${name} for its miracle ability?`;
}
