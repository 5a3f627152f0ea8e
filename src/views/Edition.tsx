import type { JSX } from "preact";
import { longDate } from "../markup/wording.ts";

/** Names the edition that a page quotes. With no date, no edition is synced. */
export function Edition({ effective }: { effective: string | undefined }): JSX.Element {
  if (!effective) return <p class="quiet edition">Rules are summed up here in Judgecall’s own words.</p>;
  return (
    <p class="quiet edition">
      From the Comprehensive Rules effective <time datetime={effective}>{longDate(effective)}</time>.
    </p>
  );
}
