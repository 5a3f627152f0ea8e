/** Dates as Wizards' documents write them, such as "August 7, 2026". */

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/** For a pattern that ignores case. Its three groups are the month, the day and the year. */
export const WRITTEN_DATE = String.raw`([a-z]{3})[a-z]{0,6}\.? (\d\d?)(?:st|nd|rd|th)?,? (\d{4})\b`;

/** A match of WRITTEN_DATE as YYYY-MM-DD, if there is such a day. */
export function writtenDate(match: RegExpExecArray | null): string | undefined {
  const [, month = "", day = "", year = ""] = match ?? [];
  const date = new Date(Date.UTC(Number(year), MONTHS.indexOf(month.toLowerCase()), Number(day)));
  const exists = date.getUTCDate() === Number(day) && date.getUTCFullYear() === Number(year);
  return exists ? date.toISOString().slice(0, 10) : undefined;
}
