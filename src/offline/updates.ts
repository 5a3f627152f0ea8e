/** On a page that came from the stored copy: says when the site has moved on, and follows an update. */
import { href } from "../markup/href.ts";
import { element } from "../search/ui/element.ts";
import { copyInUse, latestCopy } from "./copies.ts";
import { sitePath } from "./layout.ts";

function showNotice(...words: readonly (Node | string)[]): void {
  document.querySelector(".copy-notice")?.remove();
  document.querySelector("main")?.prepend(element("p", { class: "copy-notice", role: "status" }, ...words));
}

/** The files that this page would load later are gone. A reload loses no draft, unless the playground says that it couldn't store one. */
function followUpdate(): void {
  if (!document.querySelector("[data-unsaved]")) location.reload();
  else showNotice("Your offline copy was updated. Share your changes to keep them, then reload.");
}

async function mentionNewerCopy(): Promise<void> {
  const [used, latest] = await Promise.all([copyInUse(), latestCopy()]);
  if (!used || !latest || used.version === latest.version) return;
  const link = element("a", { href: href("/offline/") }, "Update your copy");
  showNotice("The site has changed since you stored it. ", link);
}

export function watchForUpdates(): void {
  navigator.serviceWorker.addEventListener("controllerchange", followUpdate);
  if (sitePath(location.href) !== "offline/") void mentionNewerCopy();
}
