import type { Reference } from "./model.ts";

/** Wraps the building of an index over the data, so that it is built once. */
export function perReference<Index>(build: (reference: Reference) => Index): (reference: Reference) => Index {
  const built = new WeakMap<Reference, Index>();
  return (reference: Reference): Index => {
    const index = built.get(reference) ?? build(reference);
    built.set(reference, index);
    return index;
  };
}
