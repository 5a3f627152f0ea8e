/** Everything that a player might try with one object, and why what is illegal is illegal. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { CardStatus, MoveView, Thing } from "../../scenario/next/views.ts";
import type { ObjectView } from "../../scenario/report.ts";
import { isTouchable } from "../machine.ts";
import { type Gathering, type Picking, pick } from "../picking.ts";
import { inquire } from "../sandbox/engine.ts";
import { literal } from "../script/lines.ts";
import type { Point } from "../script/views.ts";
import type { Session } from "../session.ts";
import { Because, Menu, type Options } from "./controls.tsx";
import { isBetween, NobodyActs, playNow } from "./moment.tsx";
import { OurWords, Words } from "./Words.tsx";

interface Props {
  readonly session: Session;
  readonly point: Point;
  readonly object: ObjectView;
  startPicking(picking: Picking): void;
  close(): void;
}

function thingsWhere({ table }: Point, isWanted: (card: CardStatus) => boolean): Thing[] {
  return table.cards.filter(isWanted).map(({ key }): Thing => `object ${key}`);
}

/** What a spell could do to the card: each a statement, or the picking that leads to one. */
function effectsOn({ code, zone }: CardStatus, object: ObjectView, point: Point): Options<string | Gathering> {
  const call = (rest: string, text: string): readonly [string, string] => [`${code}.${rest};`, text];
  const move = (to: string, text: string): Options<string> =>
    to === zone ? [] : [call(`moveTo("${to}", { asEffect: true })`, text)];
  const among = [
    ...thingsWhere(point, (other) => other.zone === "battlefield"),
    ...point.players.map((_, seat): Thing => `player ${seat}`),
  ];
  const toward = (method: string, prompt: string, amount?: number): Gathering => ({
    ...{ is: "gather", prompt, among, amount },
    ...{ before: `${code}.${method}(`, after: ");" },
  });
  const held = Object.keys(object.counters);
  const attaching = toward("attachTo", `Touch what ${object.name} is attached to.`);
  const onPermanent: Options<string | Gathering> = [
    call("destroy()", "Destroy it"),
    call("sacrifice()", "Sacrifice it"),
    object.tapped ? call("untap()", "Untap it") : call("tap()", "Tap it"),
    ...[...new Set(["+1/+1", "-1/-1", ...held])].map((kind) =>
      call(`addCounters(${literal(kind)}, 1, { asEffect: true })`, `Put a ${kind} counter on it`),
    ),
    ...held.map((kind) => call(`removeCounters(${literal(kind)}, 1, { asEffect: true })`, `Remove a ${kind} counter`)),
    [toward("dealDamage", `Touch what ${object.name} deals damage to.`, 1), "Have it deal damage"],
    ...(/Aura|Equipment|Fortification/.test(object.typeLine) ? [[attaching, "Attach it"] as const] : []),
  ];
  return [
    ...(zone === "battlefield" ? onPermanent : move("graveyard", "Put it into the graveyard")),
    ...move("battlefield", "Put it onto the battlefield"),
    ...move("exile", "Exile it"),
    ...move("hand", "Put it into its owner's hand"),
    ...move("library", "Put it on top of the library"),
  ];
}

/** What has to be picked on the board before the move can be written, if anything. */
function pickingFor({ kind, player, aim, helped }: MoveView, object: ObjectView, point: Point): Picking | undefined {
  if (aim) return { is: "aim", name: object.name, aim };
  if (helped) {
    const { zone, before, after } = helped;
    const among = thingsWhere(point, (card) => card.zone === zone && card.controller === player);
    return { is: "gather", prompt: `Touch what helps to pay for ${object.name}.`, among, picked: [], before, after };
  }
  const thing: Thing = `object ${object.key}`;
  const declaration = point.table.declarations.find(
    (each) => each.kind === kind && each.creatures.some((creature) => creature.thing === thing),
  );
  return declaration && pick({ is: "declare", declaration, pairs: [] }, thing, point).picking;
}

export function Plays({ session, point, object, startPicking, close }: Props): JSX.Element {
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

  const make = (what: string | Picking | undefined): void => {
    if (what === undefined || !isTouchable(session.state)) return;
    if (typeof what === "string") playNow(session, point, what);
    else startPicking(what);
    close();
  };
  const card = point.table.cards.find(({ key }) => key === object.key);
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
          <button type="button" class="pg-play" onClick={() => make(pickingFor(move, object, point) ?? move.code)}>
            <Words text={move.label} />
          </button>
        ),
      )}
      {found.moves.some(({ paraphrased }) => paraphrased) && <OurWords />}
      {card && card.zone !== "stack" && object.kind !== "emblem" && (
        <Menu label="As a spell would" options={effectsOn(card, object, point)} set={make} />
      )}
    </div>
  );
}
