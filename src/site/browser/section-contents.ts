/** The contents of a rules section: typing narrows them, Enter takes the first that is left, and a choice folds them away. */
export function attachContents(): void {
  const contents = document.querySelector<HTMLDetailsElement>(".side-contents details");
  const input = contents?.querySelector("input");
  const items = [...(contents?.querySelectorAll("li") ?? [])];

  function narrow(typed: string): void {
    for (const item of items) item.hidden = !item.textContent.toLowerCase().includes(typed.trim().toLowerCase());
  }

  input?.addEventListener("input", (): void => narrow(input.value));
  input?.addEventListener("keydown", ({ key }: KeyboardEvent): void => {
    if (key === "Enter") contents?.querySelector<HTMLElement>("li:not([hidden]) a")?.click();
  });
  contents?.addEventListener("click", ({ target }: MouseEvent): void => {
    // Beside the page, the contents cover nothing.
    if (!(target as Element).closest("a") || matchMedia("(min-width: 64rem)").matches) return;
    contents.open = false;
    if (input) input.value = "";
    narrow("");
  });
}
