/** Asks MDN's compatibility data whether the oldest browsers that the site supports have a feature. */
import { createRequire } from "node:module";
import type { BrowserName, CompatData, Identifier, SimpleSupportStatement } from "@mdn/browser-compat-data";
import { OLDEST_BROWSERS } from "../../library/oldest-browsers.ts";

export const compatibility: CompatData = createRequire(import.meta.url)("@mdn/browser-compat-data");

function isSupported(statement: SimpleSupportStatement, version: string): boolean {
  const { version_added, version_removed, flags, prefix, alternative_name } = statement;
  if (!version_added || flags || prefix || alternative_name) return false;
  const isAtMost = (other: string): boolean =>
    other.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;
  return isAtMost(version_added) && !(version_removed && isAtMost(version_removed));
}

/** The browsers that lack the feature, such as "Safari 16.4". None do if the data doesn't know it. */
export function browsersLacking(feature: Identifier | undefined): string[] {
  return Object.entries(OLDEST_BROWSERS).flatMap(([key, version]): string[] => {
    const browser = (key === "ios" ? "safari_ios" : key) as BrowserName;
    const statements = [feature?.__compat?.support[browser] ?? []].flat();
    const isThere = statements.length === 0 || statements.some((statement) => isSupported(statement, version));
    return isThere ? [] : [`${compatibility.browsers[browser].name} ${version}`];
  });
}

/** A use of a feature that some of the browsers lack. */
export interface Use {
  readonly file: string;
  readonly line: number;
  readonly feature: string;
  readonly lacking: readonly string[];
}
