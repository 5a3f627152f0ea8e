/** The panel that stores, updates and removes the offline copy. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { longDate } from "../../markup/wording.ts";
import { COPY_FORMAT, type Copy } from "../layout.ts";
import { bytesOf } from "../stored-packs.ts";
import { keepVisitedAgain, type Outcome, removeAll, storeCopy } from "../storing.ts";
import { currentStanding, type Standing, standingWith } from "./standing.ts";

interface Download {
  readonly total: number;
  readonly left: number;
  readonly pause: AbortController;
}

const TROUBLE: Readonly<Partial<Record<Outcome, string>>> = {
  interrupted: "The download was interrupted. What arrived is kept, so check your connection and go on from there.",
  full: "This device has no room for the rest. What arrived is kept, so free some space and go on from there.",
};

/** Rounded up, so that the download is never larger than the button said. */
function megabytes(bytes: number): string {
  return `${(Math.ceil(bytes / 100_000) / 10).toFixed(1)} MB`;
}

function datesOf({ dates: { rules, cards } }: Copy): string {
  const parts = [rules && `the rules of ${longDate(rules)}`, cards && `cards and rulings as of ${longDate(cards)}`];
  return parts.filter(Boolean).join(", and ") || "no official rules or rulings, as this site was built without them";
}

function summary({ stored, latest, isOff }: Standing): [heading: string, detail: string] {
  if (stored)
    return ["Everything is stored", `Your copy takes ${megabytes(bytesOf(stored.packs))}. It has ${datesOf(stored)}.`];
  const offer = latest ? ` The whole site has ${datesOf(latest)}.` : "";
  if (isOff) return ["Nothing is stored", `Not even the pages that you visit are kept.${offer}`];
  return ["Only pages that you visit are stored", `They open without a signal.${offer}`];
}

function Progress({ total, left, pause }: Download): JSX.Element {
  return (
    <>
      <label>
        <span>
          {megabytes(total - left)} of {megabytes(total)}. Keep this page open.
        </span>
        <progress max={total} value={total - left} />
      </label>
      <button type="button" class="button" onClick={(): void => pause.abort()}>
        Pause
      </button>
    </>
  );
}

function Offer({ standing, store, check }: { standing: Standing; store(): void; check(): void }): JSX.Element {
  const { stored, latest, bytesLeft } = standing;
  if (!latest) {
    return (
      <>
        <p>{stored ? "The site can’t be reached, so there may be a newer version." : "The site can’t be reached."}</p>
        <button type="button" class="button" onClick={check}>
          Check again
        </button>
      </>
    );
  }
  if (stored?.version === latest.version) return <p>It is up to date.</p>;
  if (latest.format !== COPY_FORMAT)
    return <p>The site has changed too much to update. Remove this copy, then store it again.</p>;
  const [size, isBegun] = [megabytes(bytesLeft), bytesLeft < bytesOf(latest.packs)];
  return (
    <>
      {stored && <p>There is a newer version, with {datesOf(latest)}. Yours works until all of it has arrived.</p>}
      <button type="button" class="button primary" onClick={store}>
        {stored ? `Update (${size})` : isBegun ? `Store the rest (${size})` : `Store everything (${size})`}
      </button>
    </>
  );
}

export function Offline(): JSX.Element {
  const [standing, setStanding] = useState<Standing | "refused">();
  const [isChecking, setChecking] = useState(true);
  const [download, setDownload] = useState<Download>();
  const [trouble, setTrouble] = useState<string>();

  async function check(): Promise<void> {
    setChecking(true);
    try {
      setStanding(await standingWith());
      setStanding(await currentStanding());
    } catch {
      setStanding("refused");
    }
    setChecking(false);
  }
  useEffect((): void => void check(), []);

  if (!standing) return <p>Looking at what this device has…</p>;
  if (standing === "refused") {
    return (
      <p role="alert">
        This browser won’t store the site. Leave private browsing, allow site data, and use an address that begins with
        https.
      </p>
    );
  }

  const { stored, latest, bytesLeft, isOff } = standing;
  async function store(): Promise<void> {
    if (!latest) return;
    const started = {
      total: stored ? bytesLeft : bytesOf(latest.packs),
      left: bytesLeft,
      pause: new AbortController(),
    };
    setTrouble(undefined);
    setDownload(started);
    const outcome = await storeCopy(latest, started.pause.signal, (left: number) => setDownload({ ...started, left }));
    setStanding(await standingWith(latest));
    setDownload(undefined);
    setTrouble(TROUBLE[outcome]);
    // A deploy during the download takes the packs away, and the next try needs the new list.
    if (outcome === "interrupted") {
      const now = await currentStanding();
      if (now.latest) setStanding(now);
    }
  }
  async function remove(): Promise<void> {
    if (stored && !confirm("Remove your offline copy? You will need a connection to store it again.")) return;
    setTrouble(undefined);
    await removeAll();
    await check();
  }

  const [heading, detail] = summary(standing);
  return (
    <>
      <div role="status">
        <h2 class={stored && "is-stored"}>{download ? (stored ? "Updating" : "Storing everything") : heading}</h2>
        {!download && <p>{detail}</p>}
      </div>
      {trouble && <p role="alert">{trouble}</p>}
      {download && <Progress {...download} />}
      {!download &&
        (isChecking ? <p>Checking the site…</p> : <Offer standing={standing} store={store} check={check} />)}
      {!download && (
        <button type="button" class="button" onClick={isOff ? () => keepVisitedAgain().then(check) : remove}>
          {isOff ? "Keep pages that I visit" : "Remove what is stored"}
        </button>
      )}
    </>
  );
}
