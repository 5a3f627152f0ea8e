const pages = new Map<string, Promise<Document>>();

async function fetchPage(path: string): Promise<Document> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

/** An outdated ruling with its warning; a card's frame; a glossary term; or a rule, or a section's first, with the rules after it until there is enough to read. */
function partsOf(page: Document, id: string): Element[] {
  const warning = page.getElementById(id)?.querySelector(".outdated");
  if (warning?.parentElement) return [...warning.parentElement.querySelectorAll(".outdated, .old-ruling, .ruling")];
  const term = page.getElementById(id)?.closest(".term");
  if (term) {
    const list = page.createElement("dl");
    list.append(...term.cloneNode(true).childNodes);
    list.className = "term";
    return [list];
  }
  const frames = page.querySelector(".printed .frames");
  if (frames) return [frames];
  const parts: Element[] = [];
  let length = 0;
  let rule = id ? page.getElementById(id) : page.querySelector(".entry");
  while (rule?.id.startsWith(id) && length < 280 && (parts.length === 0 || !id || rule.matches(".sub"))) {
    parts.push(rule);
    length += rule.firstElementChild?.textContent.length ?? 0;
    rule = rule.nextElementSibling;
  }
  return parts;
}

/** What a link leads to, cut from that page itself, and a line that names it. */
export async function previewOf(link: HTMLAnchorElement): Promise<{ parts: Element[]; caption: string }> {
  const path = link.pathname;
  const pending = path === location.pathname ? Promise.resolve(document) : (pages.get(path) ?? fetchPage(path));
  pages.set(path, pending);
  try {
    const page = await pending;
    const parts = partsOf(page, link.hash.slice(1)).map((original: Element): Element => {
      const part = document.importNode(original, true);
      part.removeAttribute("id");
      part.querySelector("footer, .what-changed")?.remove();
      for (const inner of part.querySelectorAll("a")) inner.removeAttribute("href");
      return part;
    });
    const edition = page.querySelector(".edition time")?.textContent;
    const source = edition && parts[0]?.matches(".entry, .term") ? ` (${edition})` : "";
    return { parts, caption: `Open ${page.querySelector("h1")?.textContent}${source}` };
  } catch {
    pages.delete(path);
    return { parts: [], caption: "The preview didn’t load. Open the page" };
  }
}
