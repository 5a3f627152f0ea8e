/** Where a word occurs. A common word has tens of thousands of occurrences, so none of them is an object. */
export class Postings {
  /** The entries that have the word. */
  readonly entries: number[] = [];
  /** For each entry, its last occurrence. Occurrences are counted from 1, and 0 is none. */
  readonly #last: Int32Array;
  /** For each occurrence, the one before it in the same entry. */
  readonly #before: number[] = [0];
  readonly #positions: number[] = [0];

  /** `size` is the number of entries in the index. */
  constructor(size: number) {
    this.#last = new Int32Array(size);
  }

  add(entry: number, position: number): void {
    const last = this.#last[entry] ?? 0;
    if (last === 0) this.entries.push(entry);
    this.#last[entry] = this.#before.push(last) - 1;
    this.#positions.push(position);
  }

  has(entry: number): boolean {
    return (this.#last[entry] ?? 0) > 0;
  }

  /** How often the word stands in the entry from one position to another, both included. */
  count(entry: number, from: number, to: number): number {
    let count = 0;
    for (let at = this.#last[entry] ?? 0; at > 0; at = this.#before[at] ?? 0) {
      const position = this.#positions[at] ?? 0;
      if (position >= from && position <= to) count++;
    }
    return count;
  }

  positionsIn(entry: number): number[] {
    const positions: number[] = [];
    for (let at = this.#last[entry] ?? 0; at > 0; at = this.#before[at] ?? 0) positions.push(this.#positions[at] ?? 0);
    return positions;
  }
}
