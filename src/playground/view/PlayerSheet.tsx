/** Setting one player up: life, counters, mana and designations. */
import type { JSX } from "preact";
import type { Point } from "../script/views.ts";
import type { Session } from "../session.ts";
import { Counters } from "./Counters.tsx";
import { Chip, Group, Stepper } from "./controls.tsx";
import { isAsFound, playNow, useSetting } from "./moment.tsx";
import { PlayerExtras } from "./PlayerExtras.tsx";
import { Words } from "./Words.tsx";

interface Props {
  readonly session: Session;
  readonly point: Point;
  readonly seat: number;
  close(): void;
}

const MANA = ["W", "U", "B", "R", "G", "C"];

export function PlayerSheet({ session, point, seat, close }: Props): JSX.Element | null {
  const setting = useSetting(session, point, point.start, isAsFound(session.state));
  const { moment, board, isBusy, write } = setting;
  const [player, status, code] = [board?.players[seat], moment.table.seats[seat], point.players[seat]];
  if (!player || !status || !code) return null;

  const happen = (call: string): void => {
    playNow(session, point, `${code}.${call};`);
    close();
  };
  const commanders = moment.table.cards.filter((card) => card.commanderCasts !== undefined && card.owner !== seat);
  return (
    <>
      {setting.control}
      <Stepper
        label="Life"
        value={player.life}
        min={-9999}
        isBusy={isBusy}
        set={(to) => write(`${code}.life = ${to};`)}
      />
      {commanders.map(({ key, name, code: commander }) => (
        <Stepper
          key={key}
          label={`Damage from ${name}`}
          value={status.commanderDamage[key] ?? 0}
          isBusy={isBusy}
          set={(to) => write(`${code}.setCommanderDamage(${commander}, ${to});`)}
        />
      ))}
      <Counters
        setting={setting}
        holder={code}
        counters={player.counters}
        always={["poison"]}
        usual={["energy", "experience", "rad", "ticket"]}
      />
      <Group title="Happens now">
        <Chip press={() => happen("draw()")}>Draw a card</Chip>
        <Chip press={() => happen('addCounters("poison", 1, { asEffect: true })')}>Get poison</Chip>
        <Chip press={() => happen('addCounters("energy", 1, { asEffect: true })')}>Get energy</Chip>
        <Chip press={() => happen("concede()")}>Concede</Chip>
      </Group>
      <Group
        title={
          <>
            Add to the mana pool <Words text={player.manaPool} />
          </>
        }
      >
        {MANA.map((type) => (
          <Chip press={() => write(`${code}.addMana("{${type}}");`)}>
            <Words text={`{${type}}`} />
          </Chip>
        ))}
      </Group>
      <PlayerExtras id={session.seed.id} setting={setting} seat={seat} code={code} status={status} />
    </>
  );
}
