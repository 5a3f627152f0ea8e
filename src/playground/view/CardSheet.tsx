/** One object: what can be done with it and why not, how it came to be as it is, and how to set it up differently. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { MoveView, Thing } from "../../scenario/next/views.ts";
import type { ObjectView } from "../../scenario/report.ts";
import { isTouchable } from "../machine.ts";
import { type Picking, pick } from "../picking.ts";
import { inquire } from "../sandbox/engine.ts";
import type { Point } from "../script/point.ts";
import type { Session } from "../session.ts";
import { CardChanges } from "./CardChanges.tsx";
import { Because, Menu, type Options, Segments } from "./controls.tsx";
import { Inspection } from "./Inspector.tsx";
import { useImage } from "./images.ts";
import { isBetween, playNow, Waiting } from "./moment.tsx";
import { Words } from "./Words.tsx";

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
  const { point } = session.state;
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
          {image && (
            <img class="pg-image" src={image} alt={`${object.name}, as printed`} referrerpolicy="no-referrer" />
          )}
        </>
      )}
    </>
  );
}

/** What a spell could do to the card, each as the rest of a statement. */
function effectsOn(zone: string, { tapped }: ObjectView): Options<string> {
  const move = (to: string, text: string): Options<string> =>
    to === zone ? [] : [[`moveTo("${to}", { asEffect: true })`, text]];
  const onPermanent: Options<string> = [
    ["destroy()", "Destroy it"],
    ["sacrifice()", "Sacrifice it"],
    tapped ? ["untap()", "Untap it"] : ["tap()", "Tap it"],
    ['addCounters("+1/+1", 1, { asEffect: true })', "Put a +1/+1 counter on it"],
    ['addCounters("-1/-1", 1, { asEffect: true })', "Put a -1/-1 counter on it"],
  ];
  return [
    ...(zone === "battlefield" ? onPermanent : move("graveyard", "Put it into the graveyard")),
    ...move("battlefield", "Put it onto the battlefield"),
    ...move("exile", "Exile it"),
    ...move("hand", "Put it into its owner's hand"),
    ...move("library", "Put it on top of the library"),
  ];
}

function Plays({ session, point, object, startPicking, close }: Props & { point: Point }): JSX.Element {
  const { state } = session;
  const [found, setFound] = useState<{ point: Point; moves: readonly MoveView[] | "failed" }>();
  useEffect(() => {
    inquire({ kind: "moves", source: state.ran, slot: point.slot, key: object.key })
      .then(({ moves }) => setFound({ point, moves }))
      .catch(() => setFound({ point, moves: "failed" }));
  }, [point, object.key]);

  if (isBetween(state, point)) return <NobodyActs session={session} point={point} />;
  if (point.asked) return <p class="pg-hint">A choice has to be made before anything else can happen.</p>;
  if (found?.point !== point) return <p class="pg-hint pg-loading">Finding its moves…</p>;
  if (found.moves === "failed") return <p class="pg-hint">Its moves couldn't be worked out in time.</p>;

  const make = ({ kind, code, aim, obstacle }: MoveView): void => {
    if (obstacle || !isTouchable(session.state)) return;
    const thing: Thing = `object ${object.key}`;
    const declaration = point.table.declarations.find(
      (each) => each.kind === kind && each.creatures.some((creature) => creature.thing === thing),
    );
    const declaring = declaration && pick({ is: "declare", declaration, pairs: [] }, thing, point).picking;
    if (declaring) startPicking(declaring);
    else if (aim) startPicking({ is: "aim", name: object.name, aim });
    else if (code) playNow(session, point, code);
    close();
  };
  const card = point.table.cards.find(({ key }) => key === object.key);
  const affect = (rest: string): void => {
    playNow(session, point, `${card?.code}.${rest};`);
    close();
  };
  return (
    <div class="pg-plays">
      {found.moves.map((move) =>
        move.obstacle ? (
          <p class="pg-barred">
            <b>
              <span class="visually-hidden">Not allowed: </span>
              <Words text={move.label} />
            </b>{" "}
            <Because reason={move.obstacle} />
          </p>
        ) : (
          <button type="button" class="pg-play" onClick={() => make(move)}>
            <Words text={move.label} />
          </button>
        ),
      )}
      {card && card.zone !== "stack" && object.kind !== "emblem" && (
        <Menu label="As a spell would" options={effectsOn(card.zone, object)} set={affect} />
      )}
    </div>
  );
}

export function NobodyActs({ session, point }: { session: Session; point: Point }): JSX.Element {
  return (
    <p class="pg-hint">
      Nobody can act at this step.{" "}
      <button type="button" class="pg-link" onClick={() => session.send({ type: "stepped", step: point.step })}>
        Go on until someone can
      </button>
    </p>
  );
}
