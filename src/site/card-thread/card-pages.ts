/** Writes each card's page, and packs what it was drawn from for the offline copy. */
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CardPacker } from "../../offline/build/card-packs.ts";
import { loadReference } from "../../reference/load.ts";
import type { CardRuling } from "../../reference/model.ts";
import { type CardSetting, cardDocument } from "../../views/card-page/document.tsx";
import { cardPageProps } from "../card-page.ts";
import { cardHref, cardNamed, type SiteCard, siteCards } from "../cards.ts";
import { dossierRest } from "../dossiers.ts";

/** The date and id of the card's most widely shared ruling. Cards that share rulings compress well in one pack. */
function kinship({ official }: SiteCard): string {
  const carriers = ({ id }: CardRuling): number => loadReference().rulings.get(id)?.cards.length ?? 0;
  const [ruling] = (official?.rulings ?? []).toSorted((a: CardRuling, b: CardRuling) => carriers(b) - carriers(a));
  return ruling ? `${ruling.dates[0]} ${ruling.id}` : "";
}

/** `site` is the build's folder. */
export function writeCardPages(site: string, setting: CardSetting): Promise<void> {
  const packer = new CardPacker(site);
  const kin = Map.groupBy(siteCards(), kinship);
  for (const card of [...kin.keys()].sort().flatMap((key: string): SiteCard[] => kin.get(key) ?? [])) {
    const [path, props] = [`cards/${card.slug}/`, cardPageProps(card)];
    mkdirSync(join(site, path), { recursive: true });
    writeFileSync(join(site, path, "index.html"), cardDocument(props, cardHref(card.slug), setting));
    packer.add(path, props, cardNamed(card.name) === card ? dossierRest(card) : undefined);
  }
  return packer.finish(setting);
}
