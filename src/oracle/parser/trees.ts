/** Makes the parser's trees, and lists of them. */

import type { Composition, Phrase, Tree } from "../tree/tree.ts";

/** No trees. It is cut from a list of objects, so that V8 gives it the same layout as lists that hold some. */
export const NONE = [{}].slice(1) as unknown as readonly never[];

/** Every tree is made here, so that V8 sees one layout of them. */
export function grow<T>(
  kind: Tree<T>["kind"],
  start: number,
  end: number,
  content: NoInfer<Tree<T>["content"]>,
  compose?: Composition,
  phrase?: Phrase,
): Tree<T> {
  return { kind, start, end, content, compose, phrase } as Tree<T>;
}

/** Adds a tree to a list of the caller's own, as a less preferred alternative if one there ends at the same place. */
export function pack<T>(found: Tree<T>[] | undefined, tree: Tree<T>): Tree<T>[] {
  if (!found) return [tree];
  for (let index = 0; index < found.length; index++) {
    const rival = found[index] as Tree<T>;
    if (rival.end !== tree.end) continue;
    found[index] = grow<T>("alternatives", tree.start, tree.end, [rival, tree]);
    return found;
  }
  found.push(tree);
  return found;
}
