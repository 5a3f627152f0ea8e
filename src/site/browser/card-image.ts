import { setWantsImages, wantsImages } from "../../playground/keep/images.ts";

/** A card's picture comes from Scryfall, so it is fetched only once the reader has turned images on. */
export function showCardImages(): void {
  const links = [...document.querySelectorAll<HTMLAnchorElement>("a.card-image")];
  const [first] = links;
  const printed = first?.closest(".printed");
  if (!first || !printed) return;
  let hasFailed = false;

  const imageFor = (link: HTMLAnchorElement): HTMLImageElement => {
    const image = new Image();
    image.alt = `${document.querySelector("h1")?.textContent}, ${link === first ? "as printed" : "the back"}`;
    image.referrerPolicy = "no-referrer";
    image.onerror = (): void => {
      image.remove();
      hasFailed = true;
      first.textContent = "The image didn’t load. Try again";
    };
    image.src = link.href;
    return image;
  };
  const draw = (): void => {
    hasFailed = false;
    for (const image of printed.querySelectorAll(":scope > img")) image.remove();
    first.textContent = wantsImages() ? "Turn images off" : "Turn images on";
    if (wantsImages()) printed.append(...links.map(imageFor));
  };
  for (const link of links) link.hidden = link !== first;
  first.addEventListener("click", (event: MouseEvent): void => {
    event.preventDefault();
    setWantsImages(hasFailed || !wantsImages());
    draw();
  });
  draw();
}
