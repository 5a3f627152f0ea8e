/** Opens a ruling's game under the ruling. Nothing is downloaded until a reader unfolds it. */

async function open(fold: HTMLDetailsElement): Promise<void> {
  const status = fold.querySelector<HTMLElement>("[role=status]");
  if (!status || fold.dataset.opened) return;
  fold.dataset.opened = "true";
  status.textContent = "Loading the game…";
  try {
    await (await import("../../playground/in-place.ts")).showInPlace(fold);
    status.textContent = "";
  } catch (error) {
    status.textContent =
      error instanceof Error && error.name === "Stopped"
        ? error.message
        : "Couldn’t download the game. Check your connection, then close this and open it again.";
    delete fold.dataset.opened;
  }
}

export function openGamesInPlace(): void {
  const onToggle = ({ target }: Event): void => {
    if (target instanceof HTMLDetailsElement && target.open && target.matches(".game")) open(target);
  };
  // The event doesn't bubble, so it is caught on its way down.
  addEventListener("toggle", onToggle, true);
  document.querySelectorAll<HTMLDetailsElement>("details.game[open]").forEach(open);
}
