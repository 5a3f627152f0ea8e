/** Turns the game into the two files of a proof. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { slugOf } from "../../cards/names.ts";
import { type DraftFile, scaffoldProof } from "../../library/scaffold.ts";
import { href } from "../../markup/href.ts";
import { type Proposal, readProposal, writeProposal } from "../keep/tab.ts";
import type { Session } from "../session.ts";
import { Choice } from "./controls.tsx";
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

/** The slug, with a number after it if the topic already has a proof of that name. */
function freeSlug(words: string, topic: string, taken: readonly string[]): string {
  const stem = slugOf(words).slice(0, LONGEST_SLUG).replace(/-$/, "");
  let slug = stem;
  for (let number = 2; taken.includes(`${topic}/${slug}`); number++) slug = `${stem}-${number}`;
  return slug;
}

export function Export({ session }: { session: Session }): JSX.Element {
  const { opening, seed, state } = session;
  const { run, ran } = state;
  const topics = seed.topics?.length ? seed.topics : ["general"];
  const [fields, setFields] = useState(() => readProposal(opening.name) ?? { title: "", topic: "", about: "" });
  const set = (changes: Partial<Proposal>): void => {
    setFields({ ...fields, ...changes });
    writeProposal(opening.name, { ...fields, ...changes });
  };
  const cards = [...new Set([opening.card ?? [], run.report.about, run.report.cards].flat())];
  const card = cards.find((name) => name === fields.about) ?? cards[0];
  if (ran !== state.source) return <p class="pg-hint">The game has to run before it can be exported.</p>;
  if (!card) return <p class="pg-hint">A proof is about a card. Add one first.</p>;

  const topic = topics.find((each) => each === fields.topic) ?? topics[0] ?? "";
  const title = fields.title.trim();
  // The draft adds an `about` of its own to a script that has none.
  const source = run.report.about.includes(card) ? ran : ran.replace(/^export const about\b[^;]*;\n*/m, "");
  const claims = run.report.claims.map(({ text }) => text);
  const slug = freeSlug(title || card, topic, seed.taken ?? []);
  const draft = { topic, slug, card, ruling: opening.ruling, title, scenario: { source, claims } };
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
        <input
          type="text"
          maxLength={200}
          value={fields.title}
          onInput={(event) => set({ title: event.currentTarget.value })}
        />
      </label>
      <Choice
        label="Topic"
        value={topic}
        options={topics.map((each) => [each, each])}
        set={(to) => set({ topic: to })}
      />
      <Choice
        label="The card that it is about"
        value={card}
        options={cards.map((each) => [each, each])}
        set={(about) => set({ about })}
      />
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
