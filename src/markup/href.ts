/** Puts a base path such as "/judgecall/" before a root-relative path. Any other address is left alone. */
export function withBase(base: string, path: string): string {
  return path.startsWith("/") && !path.startsWith("//") ? base.replace(/\/$/, "") + path : path;
}

// Plain Node has no import.meta.env.
const BASE: string = import.meta.env?.BASE_URL ?? process.env.JUDGECALL_BASE ?? "/";

/** The address of one of the site's own paths, such as "/rules/", wherever the site is deployed. */
export function href(path: string): string {
  return withBase(BASE, path);
}
