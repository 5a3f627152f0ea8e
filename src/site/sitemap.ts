import { escapeHtml } from "../markup/html.ts";

/** Where `npm start` serves the site. A sitemap needs whole addresses even when the public one isn't set. */
export const LOCAL_ORIGIN = "http://localhost:4321";

/** `paths` are those of the built pages, relative to `home`. Pages with nothing of their own to find are left out. */
export function sitemapXml(home: URL, paths: readonly string[]): string {
  const entries = paths
    .filter((path: string): boolean => !/^(404|search|embed)\b/.test(path))
    .map((path: string): string => `<url><loc>${escapeHtml(new URL(path, home).href)}</loc></url>\n`);
  return `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries.join("")}</urlset>\n`;
}
