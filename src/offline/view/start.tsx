import { render } from "preact";
import { Offline } from "./Offline.tsx";

declare global {
  interface WindowEventMap {
    /** Chromium's offer to install the site. */
    beforeinstallprompt: Event & { prompt(): Promise<void> };
  }
}

const place = document.querySelector(".offline");
if (place) render(<Offline />, place);

addEventListener("beforeinstallprompt", (offer: WindowEventMap["beforeinstallprompt"]): void => {
  const line = document.querySelector<HTMLElement>(".offline-install");
  const button = line?.querySelector("button");
  if (!line || !button) return;
  line.hidden = false;
  button.onclick = (): void => {
    line.hidden = true;
    void offer.prompt();
  };
});
