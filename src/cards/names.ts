/** Card names as people type them. */

/** The form in which names are compared: no case, accents, apostrophes or spare spaces. */
export function foldName(name: string): string {
  if (/^(?:[\w,-]+ )*[\w,-]+$/.test(name)) return name.toLowerCase();
  return name
    .replace(/['’‘ʼ`´]/g, "")
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}®]/gu, "")
    .toLowerCase()
    .replaceAll("æ", "ae")
    .replaceAll("꞉", ":")
    .replace(/[“”]/g, '"')
    .replace(/[‐-―−]/g, "-")
    .replace(/\s+/g, " ")
    .replace(/ ?\/\/? ?/g, " // ")
    .trim();
}

const LONGEST_SLUG = 160;

/** A name as a URL segment, never empty: "Vanquisher's Banner" gives "vanquishers-banner". */
export function slugOf(name: string): string {
  const words = foldName(name)
    .replace(/_+/g, " blank ")
    .replaceAll("∞", " infinity ")
    .match(/[a-z0-9]+/g);
  return words ? words.join("-").slice(0, LONGEST_SLUG).replace(/-$/, "") : "unnamed";
}

/** Edits that turn one text into the other, a swap of neighbours counting once; `most + 1` if more are needed. */
export function editDistance(from: string, to: string, most: number): number {
  if (Math.abs(from.length - to.length) > most) return most + 1;
  let older: number[] = [];
  let previous = Array.from({ length: to.length + 1 }, (_: unknown, column: number): number => column);
  for (let row = 1; row <= from.length; row++) {
    const current = [row];
    let best = row;
    for (let column = 1; column <= to.length; column++) {
      const swapped = row > 1 && column > 1 && from[row - 1] === to[column - 2] && from[row - 2] === to[column - 1];
      const edits = Math.min(
        (previous[column] ?? 0) + 1,
        (current[column - 1] ?? 0) + 1,
        (previous[column - 1] ?? 0) + (from[row - 1] === to[column - 1] ? 0 : 1),
        swapped ? (older[column - 2] ?? 0) + 1 : Infinity,
      );
      current.push(edits);
      best = Math.min(best, edits);
    }
    if (best > most) return most + 1;
    older = previous;
    previous = current;
  }
  return Math.min(previous[to.length] ?? 0, most + 1);
}

/** The names that `name` may be a misspelling or a part of, likeliest first; none if nothing is close. */
export function closestNames(name: string, names: Iterable<string>, limit: number = 3): string[] {
  const typed = foldName(name);
  if (typed === "") return [];
  const most = Math.min(4, Math.max(1, Math.floor(typed.length / 4)));
  const byDistance: Set<string>[] = Array.from({ length: most + 3 }, (): Set<string> => new Set());
  for (const candidate of names) {
    const folded = foldName(candidate);
    let distance = editDistance(typed, folded, most);
    if (distance > most && folded.includes(" // ")) {
      distance = Math.min(...folded.split(" // ").map((face: string): number => editDistance(typed, face, most)));
    }
    if (distance <= most) byDistance[distance]?.add(candidate);
    else if (typed.length >= 3 && folded.startsWith(typed)) byDistance[most + 1]?.add(candidate);
    else if (typed.length >= 4 && folded.includes(typed)) byDistance[most + 2]?.add(candidate);
  }
  return byDistance.flatMap((group: Set<string>): string[] => [...group]).slice(0, limit);
}
