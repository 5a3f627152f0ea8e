import { longDate } from "../markup/wording.ts";
import { rulebook } from "./rulebook.ts";

/** Names the edition that a page quotes. */
export function editionHtml(): string {
  const { effective } = rulebook();
  const words = effective
    ? `From the Comprehensive Rules effective <time datetime="${effective}">${longDate(effective)}</time>.`
    : "Rules are summed up here in Judgecall’s own words.";
  return `<p class="quiet edition">${words}</p>`;
}
