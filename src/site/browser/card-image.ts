/** A card's picture comes from Scryfall, so it is fetched only when the reader asks. */
export function showCardImages(): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a.card-image")) {
    link.addEventListener("click", (event: MouseEvent): void => {
      event.preventDefault();
      const image = new Image();
      image.alt = `${document.querySelector("h1")?.textContent}, as printed`;
      image.referrerPolicy = "no-referrer";
      image.onerror = (): void => {
        image.remove();
        link.hidden = false;
        link.textContent = "The image didn’t load. Try again";
      };
      image.src = link.href;
      link.hidden = true;
      link.closest(".printed")?.append(image);
    });
  }
}
