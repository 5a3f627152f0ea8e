/** Makes a value when it is first asked for, and gives the same one from then on. */
export function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return (): T => {
    made ??= make();
    return made;
  };
}
