/** The card in its frame, and where else to see it. */
import type { JSX } from "preact";
import type { OfficialFace } from "../../reference/model.ts";
import { type FramedCard, Frames } from "../Frames.tsx";

export interface PrintedCard extends FramedCard {
  readonly name: string;
  /** Whether the faces have the official text. If not, they are in the engine's words. */
  readonly official: boolean;
  readonly scryfallUrl?: string | undefined;
}

function isWeb(address: string | undefined): address is string {
  return address?.startsWith("https://") ?? false;
}

export function Printed({ name, layout, faces, official, scryfallUrl }: PrintedCard): JSX.Element {
  const images = [...new Set(faces.map((face: OfficialFace): string | undefined => face.imageUrl).filter(isWeb))];
  const scryfall = isWeb(scryfallUrl)
    ? scryfallUrl
    : `https://scryfall.com/search?q=${encodeURIComponent(`!"${name}"`)}`;
  const gatherer = `https://gatherer.wizards.com/search?searchTerm=${encodeURIComponent(faces[0]?.name ?? name)}`;
  return (
    <div class="printed">
      <Frames layout={layout} faces={faces} />
      {!official && <p class="quiet">Worded by the engine, not as printed.</p>}
      <p class="inline-links">
        {images.map(
          (image: string, side: number): JSX.Element => (
            <a class="card-image" href={image}>
              {side === 0 ? "Show the image" : "Show the back"}
            </a>
          ),
        )}
        <a href={scryfall}>Scryfall</a>
        <a href={gatherer}>Gatherer</a>
      </p>
    </div>
  );
}
