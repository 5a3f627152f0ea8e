import { renderToString } from "preact-render-to-string";
import { CardPage, cardDescription } from "../../views/card-page/CardPage.tsx";
import { type Assets, Document } from "../../views/shell/Document.tsx";
import { cardPageProps } from "../card-page.ts";
import { cardHref, type SiteCard } from "../cards.ts";
import { hasOfficialText } from "../official-text.ts";

/** A card's page as a whole file. */
export function cardDocument(card: SiteCard, origin: string, assets: Assets): string {
  const props = cardPageProps(card);
  const head = { title: card.name, description: cardDescription(props), origin, path: cardHref(card.slug) };
  const page = (
    <Document {...head} assets={assets} hasOfficialText={hasOfficialText()}>
      <CardPage {...props} />
    </Document>
  );
  return `<!doctype html>${renderToString(page)}`;
}
