/** Drives a playground as a reader would. */
import { deflateSync } from "node:zlib";
import { expect, type Locator, type Page } from "@playwright/test";

export const BANNER_PAGE = "rulings/choices/banner-countered/";

export function script(body: string, imports: string = "expect, scenario"): string {
  return `import { ${imports} } from "judgecall";\n\nexport default scenario(({ game, alice, bob }) => {\n${body}\n});\n`;
}

export function linkTo(source: string, step: number = 1_000_000): string {
  return `play/#v1.${deflateSync(JSON.stringify({ source, step })).toString("base64url")}`;
}

export class Playground {
  readonly page: Page;
  readonly root: Locator;
  readonly verdict: Locator;
  readonly caption: Locator;

  constructor(page: Page, index: number = 0) {
    this.page = page;
    this.root = page.getByRole("group", { name: "Playground", exact: true }).nth(index);
    this.verdict = this.root.getByRole("status").first();
    this.caption = this.root.locator(".pg-caption");
  }

  static async at(page: Page, address: string): Promise<Playground> {
    // Going from one fragment to another would not be a fresh page.
    if (page.url().includes("/play/")) await page.goto("about:blank");
    await page.goto(address);
    if (address.startsWith("play/")) await page.locator("[data-awake]").waitFor();
    return new Playground(page);
  }

  button(name: string | RegExp): Locator {
    return this.root.getByRole("button", { name, exact: true });
  }

  list(name: string): Locator {
    return this.root.getByRole("list", { name, exact: true });
  }

  /** Clicks, and waits for any run that the click starts. */
  async press(name: string | RegExp): Promise<void> {
    await this.button(name).first().click();
    await this.root.locator("xpath=ancestor::*[@data-awake]").waitFor();
    await this.settled();
  }

  async settled(): Promise<void> {
    await expect(this.root.locator("[data-busy]")).toHaveCount(0);
  }

  async addCard(name: string, player: string, zone: string): Promise<void> {
    const box = this.root.getByRole("combobox", { name: "Card name" });
    await box.fill(name);
    await box.blur();
    await this.root.getByRole("combobox", { name: "Player" }).selectOption(player);
    await this.root.getByRole("combobox", { name: "Zone" }).selectOption(zone);
    await this.press("Add");
  }

  async edit(): Promise<void> {
    await this.press("Edit");
    await this.root.locator(".view-line").first().waitFor();
  }

  /** The script in the page's first editor. */
  source(): Promise<string> {
    return this.page.evaluate("monaco.editor.getModels()[0].getValue()");
  }

  /** Replaces the script in the page's first editor, as pasting would. */
  async paste(source: string): Promise<void> {
    await this.page.evaluate(`monaco.editor.getModels()[0].setValue(${JSON.stringify(source)})`);
    await this.settled();
  }

  /** All but hints, each as "line: message". */
  markers(): Promise<string[]> {
    return this.page.evaluate(
      "monaco.editor.getModelMarkers({}).filter((m) => m.severity > 1).map((m) => m.startLineNumber + ': ' + m.message)",
    );
  }
}
