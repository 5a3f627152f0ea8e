import type { JSX } from "preact";

interface Props {
  readonly name: string;
  readonly suggestions: readonly string[];
  readonly hasEveryCard: boolean;
  replace(name: string): void;
}

export function UnknownName({ name, suggestions, hasEveryCard, replace }: Props): JSX.Element {
  return (
    <p class="ask-notice bad" role="alert">
      <span>
        {hasEveryCard
          ? `No card is named “${name}”.`
          : `This copy of the site has only some cards, and none is named “${name}”.`}{" "}
        {suggestions.length > 0 ? "Did you mean:" : "Remove it, and type part of the name to see suggestions."}
      </span>
      {suggestions.map((suggestion: string) => (
        <button type="button" class="button" onClick={(): void => replace(suggestion)}>
          {suggestion}
        </button>
      ))}
    </p>
  );
}
