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
  readonly sheet: Locator;
  readonly dock: Locator;

  constructor(page: Page, index: number = 0) {
    this.page = page;
    this.root = page.getByRole("group", { name: "Playground", exact: true }).nth(index);
    this.verdict = this.root.getByRole("status").first();
    this.caption = this.root.locator(".pg-caption");
    this.sheet = this.root.getByRole("dialog");
    this.dock = this.root.getByRole("group", { name: "Play on" });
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
    return this.root.getByRole("list", { name, exact: true, includeHidden: true });
  }

  /** Clicks, or on a touch screen taps, and waits for any run that this starts. */
  async hit(control: Locator): Promise<void> {
    const hasTouch = await this.page.evaluate(() => navigator.maxTouchPoints > 0);
    await (hasTouch ? control.tap() : control.click());
    await this.root.locator("xpath=ancestor::*[@data-awake]").waitFor();
    await this.settled();
  }

  async press(...names: (string | RegExp)[]): Promise<void> {
    for (const name of names) {
      const within = (await this.root.locator("dialog:modal").count()) > 0 ? this.sheet : this.root;
      await this.hit(within.getByRole("button", { name, exact: true }).first());
    }
  }

  /** Chooses a line of the story, which on a phone has to be unfolded first. */
  async goTo(line: RegExp): Promise<void> {
    if (!(await this.list("Story").isVisible())) await this.press("Story");
    await this.press(line);
  }

  async settled(): Promise<void> {
    await expect(this.root.locator("[data-busy]")).toHaveCount(0);
  }

  /** A card on the board, in a list such as "Bob's hand". */
  card(place: string, name: string | RegExp): Locator {
    return this.list(place).getByRole("button", { name }).first();
  }

  touch(place: string, name: string | RegExp): Promise<void> {
    return this.hit(this.card(place, name));
  }

  async select(menu: string, label: string): Promise<void> {
    await this.root.getByRole("combobox", { name: menu }).selectOption({ label });
    await this.settled();
  }

  /** Types part of a name, touches the first suggestion, and touches a place such as "In hand". */
  async addCard(typed: string, player: string, place: string): Promise<void> {
    await this.press(`Add a card for ${player}`);
    await this.root.getByRole("combobox", { name: "Card name" }).fill(typed);
    await this.hit(this.root.getByRole("listbox").getByRole("option").first());
    await this.press(place);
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
