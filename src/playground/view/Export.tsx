/** Turns the game into the two files of a proof. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { slugOf } from "../../cards/names.ts";
import { type DraftFile, scaffoldProof } from "../../library/scaffold.ts";
import { href } from "../../markup/href.ts";
import type { Session } from "../session.ts";
import { Words } from "./Words.tsx";

const LONGEST_SLUG = 60;

/** The ruling to prove, read from its card's page. */
export function RulingToProve({ card, ruling }: { card: string; ruling: string }): JSX.Element {
  const page = href(`/cards/${slugOf(card)}/`);
  const [item, setItem] = useState<HTMLElement | null>(null);
  useEffect(() => {
    fetch(page)
      .then(async (response) => new DOMParser().parseFromString(await response.text(), "text/html"))
      .then((found) => setItem(found.getElementById(`r-${ruling}`)))
      .catch(() => setItem(null));
  }, [page, ruling]);
  item?.querySelector(".what-changed")?.remove();
  const warning = item?.querySelector(".outdated")?.textContent;
  const text = item?.querySelector(".ruling")?.textContent;
  return (
    <p class="pg-notice plain">
      <span>
        You are {warning ? "correcting" : "proving"} <a href={`${page}#r-${ruling}`}>a ruling of {card}</a>. Play it
        out, add claims with Edit, then choose Export. {warning && <Words text={`${warning} The old ruling: `} />}
        {text && (
          <q>
            <Words text={text} />
          </q>
        )}
      </span>
    </p>
  );
}

export function Export({ session }: { session: Session }): JSX.Element {
  const { source, run, opening } = session.state;
  const topics = session.seed.topics?.length ? session.seed.topics : ["general"];
  const [title, setTitle] = useState("");
  const [topic, setTopic] = useState(topics[0] ?? "");
  const card = opening.card ?? run.report.about[0] ?? run.report.cards[0];
  if (!card) return <p class="pg-hint">A proof is about a card. Add one first.</p>;

  const claims = run.report.claims.map(({ text }) => text);
  const slug = slugOf(title.trim() || card)
    .slice(0, LONGEST_SLUG)
    .replace(/-$/, "");
  const draft = { topic, slug, card, ruling: opening.ruling, title: title.trim(), scenario: { source, claims } };
  const { page, scenario } = scaffoldProof(draft);
  return (
    <div class="pg-export">
      {(claims.length === 0 || run.report.status !== "passed") && (
        <p class="pg-notice warn">
          <span>
            A proof needs claims, and all must hold. In Edit, write one like this:{" "}
            <code>expect(alice.life, "Alice takes no damage").toBe(20);</code>
          </span>
        </p>
      )}
      <label>
        The question that it answers
        <input type="text" maxLength={200} onInput={(event) => setTitle(event.currentTarget.value)} />
      </label>
      <label>
        Topic
        <select onChange={(event) => setTopic(event.currentTarget.value)}>
          {topics.map((each) => (
            <option value={each}>{each}</option>
          ))}
        </select>
      </label>
      <Download label="Download the page" draft={page} />
      <Download label="Download the scenario" draft={scenario} />
      <p class="pg-hint">
        Put them at those paths in <a href={session.seed.repository}>the repository</a> and replace each TODO. Then run{" "}
        <code>npm run lock</code>, <code>npm run lint -- --fix</code> and <code>npm run check</code>.
      </p>
    </div>
  );
}

function Download({ label, draft }: { label: string; draft: DraftFile }): JSX.Element {
  const address = `data:application/octet-stream,${encodeURIComponent(draft.text.toWellFormed())}`;
  return (
    <p class="pg-row">
      <a class="button" href={address} download={draft.file.split("/").at(-1)}>
        {label}
      </a>
      <code>{draft.file}</code>
    </p>
  );
}
