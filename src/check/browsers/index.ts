/** Checks that what is sent to the browser uses nothing that the oldest supported browsers lack. */
import { dirname, join } from "node:path";
import { filesIn, readText } from "../../library/files.ts";
import type { Finding } from "../../library/finding.ts";
import { STAND_INS } from "../../library/oldest-browsers.ts";
import { newerBuiltIns } from "./scripts.ts";
import { newerStyles } from "./styles.ts";
import type { Use } from "./support.ts";

/** The build rewrites these, or adds the prefix that they need. */
const REWRITTEN = ["light-dark()", "mask-image", "print-color-adjust", "text-size-adjust"];

/** Where these are missing, a page only looks a little plainer or is laid out a little more slowly. */
const OPTIONAL = [
  "::-webkit-inner-spin-button",
  "::details-content",
  "break-after",
  "contain-intrinsic-size",
  "content-visibility",
  "cursor",
  "font-size-adjust",
  "forced-color-adjust",
  "resize",
  "scrollbar-width",
  "text-wrap",
];

/** The modules that an .astro file loads in a script or as a worker, and those that are bundled apart from Astro. */
function entriesIn(file: string): string[] {
  const text = readText(file);
  if (/^src\/(playground|offline)\/build\//.test(file)) return text.match(/(?<=")src\/[\w/-]+\.ts(?=")/g) ?? [];
  if (!file.endsWith(".astro")) return [];
  const scripts = text.match(/<script(?:[^>]*[^/>])?>[\s\S]*?<\/script>|"[^"]*\?worker/g) ?? [];
  return (scripts.join().match(/(?<=")\.[\w./-]+\.tsx?/g) ?? []).map((path: string): string =>
    join(dirname(file), path),
  );
}

export function checkBrowserSupport(): Finding[] {
  const files = filesIn(".", "src").filter((file: string): boolean => !/\.test\.|\/testing\//.test(file));
  const modules = files.filter((file: string): boolean => /\.tsx?$/.test(file));
  const sheets = files.filter((file: string): boolean => file.endsWith(".css"));
  const uses = [
    ...newerBuiltIns(files.flatMap(entriesIn), modules),
    ...sheets.flatMap((file: string): Use[] => newerStyles(file, readText(file))),
  ];
  const allowed = [...Object.keys(STAND_INS), ...REWRITTEN, ...OPTIONAL];
  return uses
    .filter(({ feature }: Use): boolean => !allowed.includes(feature.replace(/: .*/, "")))
    .map(
      ({ file, line, feature, lacking }: Use): Finding => ({
        file,
        line,
        message: `${feature} is missing from ${lacking.join(", ")}.`,
        fix: "Write it another way. If the page works without it, list it in src/check/browsers/index.ts.",
      }),
    );
}
