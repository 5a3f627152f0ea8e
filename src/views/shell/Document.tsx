import type { ComponentChildren, JSX } from "preact";
import { Colophon } from "./Colophon.tsx";
import { Head, type HeadProps } from "./Head.tsx";
import { Masthead } from "./Masthead.tsx";

/** The addresses of the bundled files that every page loads. */
export interface Assets {
  readonly fonts: readonly string[];
  readonly styles: readonly string[];
  readonly scripts: readonly string[];
}

interface DocumentProps extends Omit<HeadProps, "fonts"> {
  readonly assets: Assets;
  readonly hasOfficialText: boolean;
  readonly children: ComponentChildren;
}

/** A whole, wide page that is drawn without Astro. It has the same parts as layouts/Page.astro. */
export function Document({ assets, hasOfficialText, children, ...head }: DocumentProps): JSX.Element {
  return (
    <html lang="en">
      <head>
        <Head {...head} fonts={assets.fonts} />
        {assets.styles.map(
          (style: string): JSX.Element => (
            <link rel="stylesheet" href={style} />
          ),
        )}
      </head>
      <body>
        <Masthead path={head.path} />
        <main id="main" class="wide">
          {children}
        </main>
        <Colophon hasOfficialText={hasOfficialText} />
        {assets.scripts.map(
          (script: string): JSX.Element => (
            <script type="module" src={script} />
          ),
        )}
      </body>
    </html>
  );
}
