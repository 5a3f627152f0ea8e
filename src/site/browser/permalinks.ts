/** Following a permalink also copies it. */
export function copyPermalinks(): void {
  const links = document.querySelectorAll<HTMLAnchorElement>("a.permalink");
  if (links.length === 0 || !navigator.clipboard) return;
  const toast = document.body.appendChild(document.createElement("p"));
  toast.className = "toast";
  toast.role = "status";
  let timer = 0;

  function say(message: string): void {
    toast.textContent = message;
    clearTimeout(timer);
    timer = window.setTimeout((): void => toast.replaceChildren(), 2000);
  }

  for (const link of links) {
    link.addEventListener("click", (): void => {
      navigator.clipboard.writeText(link.href).then(
        (): void => say("Link copied"),
        (): void => say("Copy the link from the address bar"),
      );
    });
  }
}
