/** The button swaps light and dark. Swapping back to what the system prefers follows the system again. */
export function toggleTheme(): void {
  const button = document.querySelector("button.theme");
  const { dataset } = document.documentElement;
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const system = (): string => (prefersDark.matches ? "dark" : "light");
  const isDark = (): boolean => (dataset.theme ?? system()) === "dark";
  const showState = (): void => button?.setAttribute("aria-pressed", String(isDark()));

  showState();
  prefersDark.addEventListener("change", showState);
  button?.addEventListener("click", (): void => {
    const theme = isDark() ? "light" : "dark";
    if (theme === system()) delete dataset.theme;
    else dataset.theme = theme;
    showState();
    dispatchEvent(new Event("themechange"));
    try {
      if (dataset.theme) localStorage.setItem("judgecall-theme", theme);
      else localStorage.removeItem("judgecall-theme");
    } catch {
      // Where storage is blocked, the choice lasts for this page.
    }
  });
}
