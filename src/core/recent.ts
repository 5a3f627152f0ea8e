/**
 * What was lately worked out about states. A story keeps the state after every step, so a plain WeakMap would keep all
 * that was derived from each of them, and a long game on a large board would need memory for both sizes multiplied.
 */

export class Recent<Key extends object, Value> {
  #newer = new WeakMap<Key, Value>();
  #older = new WeakMap<Key, Value>();

  get(key: Key): Value | undefined {
    const newer = this.#newer.get(key);
    if (newer !== undefined) return newer;
    const older = this.#older.get(key);
    if (older !== undefined) this.#newer.set(key, older);
    return older;
  }

  set(key: Key, value: Value): void {
    this.#newer.set(key, value);
  }

  /** Forgets whatever hasn't been set or read since the last call. */
  age(): void {
    this.#older = this.#newer;
    this.#newer = new WeakMap();
  }
}
