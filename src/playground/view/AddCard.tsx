import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type PutZone, putLine, ZONES } from "../script/lines.ts";
import type { Point } from "../script/point.ts";
import { CardPicker } from "./CardPicker.tsx";

interface Props {
  readonly id: string;
  readonly point: Point;
  readonly playerNames: readonly string[];
  write(line: string): void;
}

const ZONE_NAMES: Partial<Record<PutZone, string>> = { library: "library (top)", command: "command zone" };

export function AddCard({ id, point, playerNames, write }: Props): JSX.Element {
  const [name, setName] = useState("");
  const [player, setPlayer] = useState(0);
  const [zone, setZone] = useState<PutZone>("battlefield");
  // A refused name stays in the box to be corrected; one that was written moves the slot on.
  useEffect(() => setName(""), [point.slot.before]);

  const onSubmit = (event: Event): void => {
    event.preventDefault();
    write(putLine(point.players[player] ?? "alice", zone, name.trim(), point.slot.before + point.slot.after));
  };
  return (
    <form class="pg-add" onSubmit={onSubmit}>
      <CardPicker id={`${id}-add`} placeholder="Add a card by name" name={name} setName={setName} />
      <div class="pg-where" hidden={name === ""}>
        <select aria-label="Player" onChange={(event) => setPlayer(event.currentTarget.selectedIndex)}>
          {playerNames.map((playerName, seat) => (
            <option value={playerName} selected={seat === player}>
              {playerName}'s
            </option>
          ))}
        </select>
        <select aria-label="Zone" onChange={(event) => setZone(ZONES[event.currentTarget.selectedIndex] ?? zone)}>
          {ZONES.map((each) => (
            <option value={each} selected={each === zone}>
              {ZONE_NAMES[each] ?? each}
            </option>
          ))}
        </select>
        <button type="submit" class="button">
          Add
        </button>
      </div>
    </form>
  );
}
