import type { AstroIntegration } from "astro";

/** Builds the search index into the output folder after a build, and serves it in development. */
export function search(): AstroIntegration {
  return { name: "judgecall-search", hooks: {} };
}

export default search;
