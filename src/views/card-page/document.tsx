import { renderToString } from "preact-render-to-string";
import { type Assets, Document } from "../shell/Document.tsx";
import { CardPage, type CardPageProps, cardDescription } from "./CardPage.tsx";

/** What the pages of all cards share in one build. */
export interface CardSetting {
  /** The deployed site's origin, or "" when it isn't known. */
  readonly origin: string;
  readonly assets: Assets;
  readonly hasOfficialText: boolean;
}

/** A card's page as a whole file, for the build and for the offline copy. `path` has the base path. */
export function cardDocument(props: CardPageProps, path: string, setting: CardSetting): string {
  const page = (
    <Document {...setting} title={props.card.name} description={cardDescription(props)} path={path}>
      <CardPage {...props} />
    </Document>
  );
  return `<!doctype html>${renderToString(page)}`;
}
