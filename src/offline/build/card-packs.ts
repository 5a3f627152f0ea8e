/** The packs of the cards, which the build's second thread writes as it draws their pages. */
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { CardPageProps } from "../../views/card-page/CardPage.tsx";
import type { CardSetting } from "../../views/card-page/document.tsx";
import { type DossierRest, dossierKey, jsonEntry } from "../pack.ts";
import { PackWriter, type WrittenPack } from "./pack-writer.ts";

/** The file that lists the cards' packs. It stays in the build's folder only until the offline copy is finished. */
const LIST = "card-packs.json";

export interface CardPacks {
  readonly packs: readonly WrittenPack[];
  readonly cardSetting: CardSetting;
}

export class CardPacker {
  readonly #site: string;
  readonly #writer: PackWriter;

  constructor(site: string) {
    this.#site = site;
    this.#writer = new PackWriter(site);
  }

  /** `dossier` is absent for a card that can't be asked about, as another has its name. */
  add(path: string, props: CardPageProps, dossier: Omit<DossierRest, "path"> | undefined): void {
    this.#writer.add("cards", path, jsonEntry("card", JSON.stringify(props)));
    if (!dossier) return;
    const rest: DossierRest = { path, ...dossier };
    this.#writer.add("cards", dossierKey(props.card.name), jsonEntry("file", JSON.stringify(rest)));
  }

  async finish(cardSetting: CardSetting): Promise<void> {
    const list: CardPacks = { packs: await this.#writer.finish(), cardSetting };
    writeFileSync(join(this.#site, LIST), JSON.stringify(list));
  }
}

export function takeCardPacks(site: string): CardPacks {
  const list: CardPacks = JSON.parse(readFileSync(join(site, LIST), "utf8"));
  rmSync(join(site, LIST));
  return list;
}
