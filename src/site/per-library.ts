import { loadLibrary } from "../library/load.ts";
import type { Library } from "../library/model.ts";

/** Works something out once for all the pages of a build. The dev server loads the modules afresh after an edit. */
export function perLibrary<T>(derive: (library: Library) => T): () => T {
  let derived: T | undefined;
  return (): T => {
    derived ??= derive(loadLibrary());
    return derived;
  };
}
