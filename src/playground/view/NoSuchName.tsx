import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { SYNC_ADVICE } from "../../cards/unknown-card.ts";
import { withFiles } from "../downloads/files.ts";

/** Stands in for an empty list of suggestions. Finding none has already downloaded the manifest. */
export function NoSuchName(): JSX.Element {
  const [advice, setAdvice] = useState("");
  useEffect(() => {
    withFiles(async ({ onlyLocked }) => setAdvice(onlyLocked ? SYNC_ADVICE : "Check the spelling.")).catch(() => {});
  }, []);
  return (
    <p class="pg-hint" role="status">
      No card has a name like that. {advice}
    </p>
  );
}
