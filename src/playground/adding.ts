/** Turns cards that a reader adds into a change: placed as if they were already there, or played now. */
import type { Touch } from "./machine.ts";
import { literal, type PutZone, putLines } from "./script/lines.ts";
import type { Moment, Point } from "./script/views.ts";

export interface Addition {
  readonly name: string;
  readonly count: number;
  readonly sort: "token" | "land" | "permanent" | "spell";
}

/** A zone places the cards, and nothing happens. "enter" and "play" really happen. */
export type Destination = PutZone | "enter" | "play";

/** Tokens exist only on the battlefield, and an instant or sorcery meant for there goes to the hand. */
function zoneFor({ sort }: Addition, zone: PutZone): PutZone {
  return sort === "token" ? "battlefield" : sort === "spell" && zone === "battlefield" ? "hand" : zone;
}

function copiesOf(cards: readonly Addition[]): Addition[] {
  return cards.flatMap((card) => Array.from({ length: card.count }, () => card));
}

/** `moment` is where placed cards go. Those that are played always go at the point. */
export function adding(cards: readonly Addition[], seat: number, to: Destination, point: Point, moment: Moment): Touch {
  const player = point.players[seat] ?? "";
  const { slot } = to === "enter" || to === "play" ? point : moment;
  const source = slot.before + slot.after;
  if (to === "play") {
    const { lines, variables } = putLines(
      player,
      copiesOf(cards).map(({ name }) => ({ zone: "hand", name })),
      source,
    );
    return { change: { kind: "play", slot, lines, card: variables[0] ?? "" }, isNow: true };
  }
  if (to === "enter") {
    const tokens = cards.filter(({ sort }) => sort === "token");
    const puts = copiesOf(cards.filter((card) => !tokens.includes(card))).map((card) => {
      const zone = zoneFor(card, "battlefield");
      return { zone, name: card.name, options: zone === "battlefield" ? "asEffect: true" : undefined };
    });
    const lines = [
      ...putLines(player, puts, source).lines,
      ...tokens.map(({ name, count }) => `${player}.createToken(${literal(name)}${count > 1 ? `, ${count}` : ""});`),
    ];
    return { change: { kind: "write", slot, lines }, isNow: true };
  }
  const puts = copiesOf(cards).map((card) => ({ zone: zoneFor(card, to), name: card.name }));
  const change = { kind: "write", slot, lines: putLines(player, puts, source).lines } as const;
  const placed = puts.filter(({ zone }) => zone === "battlefield");
  const isNow = moment === point;
  if (placed.length === 0) return { change, isNow };
  const [subject, it] = placed.length > 1 ? ["Those were", "them"] : [`${placed[0]?.name} was`, "it"];
  const text = `${subject} already there${isNow ? "" : " at the start"}, so nothing saw ${it} enter.`;
  const instead = {
    label: `Have ${it} enter${isNow ? "" : " now"} instead`,
    touch: adding(cards, seat, "enter", point, point),
  };
  return { change, isNow, remark: { text, instead } };
}
