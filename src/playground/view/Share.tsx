/** Ways to take a game elsewhere: a link, plain text, a frame for another site, or a report of a wrong answer. */
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { href } from "../../markup/href.ts";
import { storyAsText } from "../keep/as-text.ts";
import { embedSnippet } from "../keep/embed.ts";
import { fragmentOf, MAX_INFLATED_BYTES } from "../keep/link.ts";
import type { Session } from "../session.ts";

/** GitHub refuses longer addresses. */
const MAX_ISSUE_URL = 8000;

export function Share({ session }: { session: Session }): JSX.Element {
  const { source, step, run, ran } = session.state;
  const { opening } = session;
  const isProof = opening.origin === "proof" && !session.isChanged;
  const sharing = useRef<HTMLDivElement>(null);
  const [link, setLink] = useState("");
  const [copied, setCopied] = useState<{ note: string; text?: string }>();
  useEffect(() => {
    setCopied(undefined);
    const { card, ruling } = opening;
    const query = card && ruling ? `?${new URLSearchParams({ card, ruling })}` : "";
    const page = `${location.origin}${href("/play/")}${query}`;
    fragmentOf({ source, step }).then((fragment) => setLink(`${page}#${fragment}`));
  }, [source, step]);

  const copy = async (text: string, what: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setCopied({ note: `${what} copied.` });
    } catch {
      setCopied({ note: "The browser wouldn't copy it. Select it here instead.", text });
    }
  };
  const copyStory = (): Promise<void> => {
    if (ran !== source) return copy(`This game hasn't been run, so it has no story yet.\n\n${link}\n`, "Only the link");
    const heading = isProof ? document.title : "A reader's own game, played on Judgecall";
    // A game that is opened in place has no anchor of its own, and stands inside its ruling.
    const place = sharing.current?.closest("[data-playground][id], [id^='r-']");
    const onPage = `${location.origin}${location.pathname}${place ? `#${place.id}` : ""}`;
    return copy(storyAsText(run.report, heading, isProof ? onPage : link), "Story");
  };
  const copyEmbed = async (): Promise<void> => {
    const text = embedSnippet(
      isProof && !session.seed.hasReadersCard ? { proof: session.seed.id } : { fragment: new URL(link).hash },
    );
    await copy(text, "Embed code");
    setCopied((told) => told && { ...told, text });
  };
  const form = `${session.seed.repository}/issues/new?template=engine-wrong.yml`;
  const filledForm = `${form}&link=${encodeURIComponent(link)}`;
  const fits = filledForm.length <= MAX_ISSUE_URL;
  if (new Blob([JSON.stringify({ source, step })]).size > MAX_INFLATED_BYTES) {
    return <p class="pg-hint">This script is too long for a link. Shorten it, or copy it from the editor.</p>;
  }
  return (
    <div class="pg-sharing" ref={sharing}>
      <input
        type="text"
        readOnly
        aria-label="Link to this game"
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <p class="pg-row">
        <button type="button" class="button primary" disabled={!link} onClick={() => copy(link, "Link")}>
          Copy link
        </button>
        <button type="button" class="button" disabled={!link} onClick={copyStory}>
          Copy as text
        </button>
        <button type="button" class="button" disabled={!link} onClick={copyEmbed}>
          Embed in a page
        </button>
        <span class="pg-hint" role="status">
          {copied?.note}
        </span>
      </p>
      {copied?.text && <textarea readOnly rows={6} aria-label="Text to copy" value={copied.text} />}
      <p class="pg-hint">
        The link holds the whole game and opens at this step. Is the result against the rules?{" "}
        <a href={fits ? filledForm : form} target="_blank" rel="noreferrer">
          The engine got this wrong
        </a>
        {!fits && " (paste the link into the form)"}
      </p>
    </div>
  );
}
