/** A flow network in which each unit that crosses an edge earns that edge's gain. */

export interface Edge {
  readonly from: number;
  readonly to: number;
  readonly gain: number;
  /** How many more units can cross it. */
  room: number;
}

/** Gains can be fractions, so sums that differ by less than this are equal. */
export const ROUNDING = 1e-6;

export class Network {
  static readonly SOURCE = 0;
  static readonly SINK = 1;
  readonly #leaving: Edge[][] = [[], []];
  readonly #reverse = new Map<Edge, Edge>();

  node(): number {
    return this.#leaving.push([]) - 1;
  }

  edge(from: number, to: number, room: number, gain = 0): Edge {
    const [forward, back] = [
      { from, to, room, gain },
      { from: to, to: from, room: 0, gain: -gain },
    ];
    this.#leaving[from]?.push(forward);
    this.#leaving[to]?.push(back);
    this.#reverse.set(forward, back).set(back, forward);
    return forward;
  }

  /** Sends units from the source to the sink, each by the best path left, while that gains. Returns the total gain. */
  fill(): number {
    let total = 0;
    for (let path = this.#bestPath(); path.length > 0; path = this.#bestPath()) {
      for (const edge of path) {
        edge.room -= 1;
        const back = this.#reverse.get(edge);
        if (back) back.room += 1;
        total += edge.gain;
      }
    }
    return total;
  }

  /** The Bellman-Ford search, which allows for the losses of taking a unit back. Empty if no path gains. */
  #bestPath(): Edge[] {
    const best = this.#leaving.map((_, node) => (node === Network.SOURCE ? 0 : Number.NEGATIVE_INFINITY));
    const reachedBy = new Map<number, Edge>();
    const waiting = new Set([Network.SOURCE]);
    for (const node of waiting) {
      waiting.delete(node);
      const sofar = best[node] ?? 0;
      for (const edge of this.#leaving[node] ?? []) {
        if (edge.room <= 0 || sofar + edge.gain <= (best[edge.to] ?? 0) + ROUNDING) continue;
        best[edge.to] = sofar + edge.gain;
        reachedBy.set(edge.to, edge);
        waiting.add(edge.to);
      }
    }
    const path: Edge[] = [];
    if ((best[Network.SINK] ?? 0) > ROUNDING)
      for (let edge = reachedBy.get(Network.SINK); edge; edge = reachedBy.get(edge.from)) path.push(edge);
    return path;
  }
}
