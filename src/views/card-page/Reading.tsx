/** Whether the engine can play a card, and how it reads it. */
import type { JSX } from "preact";
import { href } from "../../markup/href.ts";
import { words } from "../Words.tsx";

export interface EngineReading {
  readonly playable: boolean;
  /** How the engine reads a playable card, or the words of any other that it can't read. */
  readonly lines: readonly string[];
  /** Whether the playground can be opened with this card. */
  readonly canTry: boolean;
}

/** `play` is the address of the playground with this card in place. */
export function Reading({ playable, lines, canTry, play }: EngineReading & { play: string }): JSX.Element {
  return (
    <>
      <h2 id="engine">In the engine</h2>
      {playable ? (
        <p>
          <span class="badge good">Playable</span> The engine can play this card
          {lines.length > 0 ? ", and reads it like this:" : "."}
        </p>
      ) : (
        <p>
          <span class="badge warn">Not playable yet</span> The engine{" "}
          <a href={href("/engine/#cards")}>plays a card whole or not at all</a>, and can’t read this:
        </p>
      )}
      {lines.length > 0 && (
        <ul class="reading">
          {lines.map(
            (line: string): JSX.Element => (
              <li>{words(line)}</li>
            ),
          )}
        </ul>
      )}
      {canTry && (
        <a class="button primary" href={play} rel="nofollow">
          Try this card
        </a>
      )}
    </>
  );
}
