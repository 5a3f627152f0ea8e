import type { JSX } from "preact";
import { href } from "../../markup/href.ts";

export interface HeadProps {
  readonly title: string;
  readonly description: string;
  /** The deployed site's origin, or "" when it isn't known. */
  readonly origin: string;
  /** With the base path. */
  readonly path: string;
  /** Set on the page for an address that has none, which crawlers should leave out. */
  readonly missing?: boolean;
  /** The addresses of the fonts that every page uses. */
  readonly fonts: readonly string[];
}

/** It runs before the first paint, so that a reader who chose a theme never sees the other. */
const SAVED_THEME = {
  __html: 'try{let t=localStorage["judgecall-theme"];if(t)document.documentElement.dataset.theme=t}catch{}',
};

/** What every page has in its head, but for the styles. */
export function Head({ title, description, origin, path, missing, fonts }: HeadProps): JSX.Element {
  const home = href("/");
  return (
    <>
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width,initial-scale=1" />
      <title>{path === home ? title : `${title} · Judgecall`}</title>
      <meta name="description" content={description} />
      {missing ? <meta name="robots" content="noindex" /> : <link rel="canonical" href={origin + path} />}
      <meta property="og:title" content={title} />
      <meta property="og:description" content={description} />
      <meta property="og:site_name" content="Judgecall" />
      <meta property="og:image" content={`${origin}${home}link-preview.png`} />
      <meta name="twitter:card" content="summary" />
      <link rel="icon" href={`${home}favicon.svg`} />
      <link rel="manifest" href={`${home}app.webmanifest`} />
      {fonts.map(
        (font: string): JSX.Element => (
          <link rel="preload" as="font" href={font} crossorigin="anonymous" />
        ),
      )}
      <script dangerouslySetInnerHTML={SAVED_THEME} />
    </>
  );
}
