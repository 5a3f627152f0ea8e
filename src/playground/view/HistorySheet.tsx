/** Every move and choice so far, each with a way to take it back or make it differently. */
import type { JSX } from "preact";
import type { Event } from "../machine.ts";
import type { Announced } from "../script/announced.ts";
import type { Past, Point } from "../script/views.ts";
import type { Session } from "../session.ts";
import { Chip } from "./controls.tsx";
import { Words } from "./Words.tsx";

const CHOICES: Readonly<Record<Announced, string>> = {
  x: "X",
  modes: "modes",
  targets: "targets",
  kicked: "kicker",
  paying: "extra costs",
  using: "the way it is cast",
  face: "the half cast",
};

function eventsFor({ statement, kind, announced }: Past): (readonly [string, Event])[] {
  if (kind === "choice") return [["Choose differently", { type: "visited", statement: statement - 1 }]];
  return [
    ...announced.map((choice): [string, Event] => [
      `Change ${CHOICES[choice]}`,
      { type: "touched", touch: { change: { kind: "reopen", statement, choice } } },
    ]),
    ["Take it back", { type: "touched", touch: { change: { kind: "remove", statement } } }],
  ];
}

export function HistorySheet({
  session,
  point,
  close,
}: {
  session: Session;
  point: Point;
  close(): void;
}): JSX.Element {
  const send = (event: Event): void => {
    session.send(event);
    close();
  };
  if (point.history.length === 0) return <p class="pg-hint">Nobody has made a move or a choice yet.</p>;
  return (
    <ol class="pg-history">
      {point.history.map((past) => (
        <li key={past.statement}>
          <p>
            <Words text={past.text} />
          </p>
          <div class="pg-chips">
            {eventsFor(past).map(([text, event]) => (
              <Chip press={() => send(event)}>{text}</Chip>
            ))}
          </div>
        </li>
      ))}
    </ol>
  );
}
