import type { JSX } from "preact";
import { href } from "../../markup/href.ts";

const LINKS = [
  ["Use offline", href("/offline/")],
  ["Practice", href("/practice/")],
  ["Tournament policy", href("/policy/")],
  ["Keywords", href("/keywords/")],
  ["Glossary", href("/glossary/")],
  ["What changed", href("/changes/")],
  ["Outdated rulings", href("/outdated/")],
  ["The engine", href("/engine/")],
  ["Scenario API", href("/api/")],
  ["About", href("/about/")],
] as const;

export function Colophon({ hasOfficialText }: { hasOfficialText: boolean }): JSX.Element {
  return (
    <footer class="colophon">
      <nav aria-label="More">
        {LINKS.map(
          ([label, address]: (typeof LINKS)[number]): JSX.Element => (
            <a href={address}>{label}</a>
          ),
        )}
      </nav>
      {!hasOfficialText && (
        <p class="quiet">
          To add the official rules, cards and rulings to this copy, run <code>npm run sync</code> and build again.
        </p>
      )}
      <p>
        Judgecall is unofficial Fan Content permitted under the Fan Content Policy. Not approved/endorsed by Wizards.
        Portions of the materials used are property of Wizards of the Coast. ©Wizards of the Coast LLC. Card data comes
        through <a href="https://scryfall.com/">Scryfall</a>, which doesn’t endorse this site.
      </p>
    </footer>
  );
}
