/** The page in an embed's frame. `?proof=ID` shows one of the site's proofs, and a share link's fragment a reader's game. */
import { type JSX, render } from "preact";
import { href } from "../../markup/href.ts";
import { DownloadError } from "../downloads/files.ts";
import { shardOf } from "../downloads/layout.ts";
import { downloadProof, proofAddress } from "../downloads/proofs.ts";
import { openFragment } from "../keep/link.ts";
import { type Saved, THE_END } from "../keep/saved.ts";
import { startReplay } from "../replay.ts";
import type { Verdict } from "../verdict.ts";
import { Failure } from "../view/Notices.tsx";
import { Replay } from "../view/Replay.tsx";
import { Words } from "../view/Words.tsx";

interface Shown {
  readonly saved: Saved;
  /** Where the same game is on the site. */
  readonly address: string;
  /** The question that a proof's page answers. A reader's game has none. */
  readonly title?: string;
}

const NO_GAME = "This frame's address names no game. Copy the code again from Share, under the game.";
const NO_PROOF = "This proof has been renamed or removed. Find it on Judgecall, and copy its code again from Share.";
const RUN_MARKS = 1_000_000;

/** The game, or why there is none. An address with a fragment is a reader's game, whatever else it says. */
async function findGame(): Promise<Shown | string> {
  if (location.hash !== "") {
    const link = await openFragment(location.hash.slice(1));
    return link.ok ? { saved: link.saved, address: href("/play/") + location.hash } : link.message;
  }
  const id = new URLSearchParams(location.search).get("proof");
  if (!id) return NO_GAME;
  const proof = await downloadProof(id);
  return proof
    ? { saved: { source: proof.source, step: THE_END }, address: proofAddress(proof), title: proof.title }
    : NO_PROOF;
}

function Heading({ shown: { title, address }, verdict }: { shown: Shown; verdict: Verdict | undefined }): JSX.Element {
  return (
    <>
      <div class="embed-bar">
        <h1>{title === undefined ? "A reader's own game, not one of Judgecall's proofs" : <Words text={title} />}</h1>
        <a href={address}>{title === undefined ? "Open on Judgecall" : "Read why on Judgecall"}</a>
      </div>
      <div class="pg-top">
        <p class={`pg-verdict ${verdict?.tone ?? "plain"}`} role="status">
          <span>
            <b>{verdict ? <Words text={verdict.headline} /> : "Not run yet"}</b>{" "}
            <span class="pg-besides">
              <Words text={verdict?.besides ?? ""} />
            </span>
          </span>{" "}
          <small>{title === undefined ? "Shared by a reader" : "A proof from Judgecall"}</small>
        </p>
      </div>
    </>
  );
}

function Missing({ children }: { children: JSX.Element }): JSX.Element {
  return (
    <>
      <div class="embed-bar">
        <h1>This game can't be shown</h1>
        <a href={href("/")}>Go to Judgecall</a>
      </div>
      {children}
    </>
  );
}

async function view(): Promise<JSX.Element> {
  try {
    const shown = await findGame();
    if (typeof shown === "string") {
      return (
        <Missing>
          <p class="pg-notice bad" role="alert">
            {shown}
          </p>
        </Missing>
      );
    }
    const session = startReplay(shown.saved, String(shardOf(shown.saved.source, RUN_MARKS)));
    return <Replay session={session} heading={(verdict) => <Heading shown={shown} verdict={verdict} />} />;
  } catch (error) {
    if (!(error instanceof DownloadError)) throw error;
    return (
      <Missing>
        <Failure message={error.message} needsReload={false} retry={() => location.reload()} />
      </Missing>
    );
  }
}

// Another fragment is another stranger's script, so it gets a fresh page and sandbox.
addEventListener("hashchange", () => location.reload());
const root = document.querySelector(".pg");
if (root) view().then((game) => render(game, root));
