/**
 * Notes in storage which script is running. One that hangs or crashes its tab leaves the note behind, which is how
 * the next visit knows not to start it unasked.
 */
export interface RunMark {
  isOn(source: string): boolean;
  /** Undefined when the run has ended. */
  set(source: string | undefined): void;
}

/** Where storage is off or full, no script is ever marked. */
export function runMark(storage: "localStorage" | "sessionStorage", name: string): RunMark {
  const key = `judgecall:running:${name}`;
  return {
    isOn(source: string): boolean {
      try {
        return globalThis[storage].getItem(key) === source;
      } catch {
        return false;
      }
    },
    set(source: string | undefined): void {
      try {
        if (source === undefined) globalThis[storage].removeItem(key);
        else globalThis[storage].setItem(key, source);
      } catch {}
    },
  };
}
