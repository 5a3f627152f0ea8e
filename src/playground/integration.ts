import type { AstroIntegration } from "astro";

/** Adds the files that playgrounds download on demand. */
export function playground(): AstroIntegration {
  return { name: "judgecall:playground", hooks: {} };
}

export default playground;
