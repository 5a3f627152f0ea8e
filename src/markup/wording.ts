/** Dates and counts as the pages print them. */

const MONTHS = "January February March April May June July August September October November December".split(" ");

/** "2026-08-07" gives "August 7, 2026", "2026-08" gives "August 2026", and a year is left as it is. */
export function longDate(date: string): string {
  const [year, month, day] = date.split("-").map(Number);
  if (month === undefined) return date;
  return `${MONTHS[month - 1]} ${day === undefined ? "" : `${day}, `}${year}`;
}

/** A whole number with its thousands marked. Intl would take longer to start than a search takes to answer. */
export function figure(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1 card", "2,400 cards". */
export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** Rounded down, so that a share is never overstated. */
export function percent(part: number, whole: number): string {
  return `${(whole === 0 ? 0 : Math.floor((part * 1000) / whole) / 10).toFixed(1)}%`;
}

/** On one line, cut at a word to about `length` characters. */
export function clipped(text: string, length: number): string {
  const line = text.replace(/\s+/g, " ").trim();
  if (line.length <= length) return line;
  const space = line.lastIndexOf(" ", length);
  return `${line.slice(0, space > 0 ? space : length).replace(/[,;:.—]$/, "")}…`;
}
