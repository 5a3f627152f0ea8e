/** One object: what can be done with it and why not, how it came to be as it is, and how to set it up differently. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Thing } from "../../scenario/next/views.ts";
import type { ObjectView, WhyNot } from "../../scenario/report.ts";
import type { Picking } from "../picking.ts";
import { inquire } from "../sandbox/engine.ts";
import type { Point } from "../script/views.ts";
import type { Session } from "../session.ts";
import { CardChanges } from "./CardChanges.tsx";
import { Segments } from "./controls.tsx";
import { Inspection } from "./Inspector.tsx";
import { useImage } from "./images.ts";
import { Waiting } from "./moment.tsx";
import { Plays } from "./Plays.tsx";
import { WhyNotQuestions } from "./Reasons.tsx";

interface Props {
  readonly session: Session;
  readonly object: ObjectView;
  /** Such as "Alice's hand". */
  readonly place: string;
  /** The name of what it is attached to. */
  readonly host: string | undefined;
  nameOf(thing: Thing): string;
  startPicking(picking: Picking): void;
  close(): void;
}

const TABS = [
  [false, "Play it"],
  [true, "Change it"],
] as const;

export function CardSheet(props: Props): JSX.Element {
  const { session, object, place, host, nameOf, close } = props;
  const { point, ran, step } = session.state;
  const ask = async (): Promise<WhyNot | undefined> =>
    (await inquire({ kind: "why not", source: ran, key: object.key, step })).whyNot;
  const [isSettingUp, setSettingUp] = useState(false);
  const isAbility = object.kind === "triggered" || object.kind === "activated";
  const image = useImage(object.kind === "card" && !object.faceDown ? object.name : undefined);
  const needingPoint = (draw: (at: Point) => JSX.Element): JSX.Element =>
    point ? draw(point) : <Waiting session={session} />;
  return (
    <>
      {!isAbility && <Segments label="What to do" value={isSettingUp} options={TABS} set={setSettingUp} />}
      {isSettingUp ? (
        needingPoint((at) => (
          <CardChanges session={session} point={at} objectKey={object.key} nameOf={nameOf} close={close} />
        ))
      ) : (
        <>
          {!isAbility && needingPoint((at) => <Plays {...props} point={at} />)}
          <Inspection object={object} place={place} host={host} />
          {!isAbility && object.kind !== "emblem" && <WhyNotQuestions key={`${step} ${ran}`} ask={ask} />}
          {image && (
            <img class="pg-image" src={image} alt={`${object.name}, as printed`} referrerpolicy="no-referrer" />
          )}
        </>
      )}
    </>
  );
}
