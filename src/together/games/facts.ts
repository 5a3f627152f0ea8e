/** What a game shows, as facts that can be compared with another game's and said in a clause each. */

import { same } from "../../cards/same.ts";
import { isA } from "../../core/characteristics.ts";
import { currentOrLastKnown, owned } from "../../core/information.ts";
import type { Entity, GameObject, ObjectId, PastEvent, PlayerId, State } from "../../core/state.ts";
import { counted } from "../../core/wording/events.ts";
import { termsIn } from "../../staging/terms.ts";
import { ALICE, BOB, playerName, possessive } from "../staging.ts";

import { missOf, stopOf } from "./misses.ts";
import type { Record } from "./record.ts";
import { often, type Share, shareOf } from "./shares.ts";
import { layerSteps, type Trait, traitsOf } from "./traits.ts";

export interface Fact {
  /** A key that is equal for the same fact in every game of a staging. */
  readonly key: string;
  /** A permanent that is on the battlefield at the end "stays", and has traits. A player's end is their "standing". */
  readonly kind:
    | PastEvent["kind"]
    | Trait["aspect"]
    | "trigger"
    | "cost"
    | "choice"
    | "countered"
    | "extra time"
    | "stays"
    | "standing"
    | "result"
    | "near miss";
  readonly detail: string;
  readonly subject: string;
  /** The subject is several tokens of one name, and what it says is summed over them. */
  readonly isPlural?: boolean;
  /** Follows the subject, and begins with a verb. A near miss has no subject, and this is a whole sentence. */
  readonly says: string;
  /** How much or how often, summed over the game. */
  readonly amount: number;
  /** For a fact that isn't a number: what two games must agree on. */
  readonly value?: string;
  /** The ids of what it happens to, and of what causes it. */
  readonly about: string;
  readonly by: readonly string[];
  /** It goes without saying, unless another game differs in it. */
  readonly quiet: boolean;
  readonly rule?: string;
  /** How many steps of the story came before it first happened, and before it last did. */
  readonly at: number;
  readonly until: number;
}

/** The layers whose effects can cause each kind of trait. */
const LAYERS_OF: Readonly<{ [Aspect in Trait["aspect"]]: string }> = {
  form: "1345",
  size: "17",
  loss: "46",
  gain: "6",
  control: "2",
  phasing: "",
};

export function isTrait({ kind }: Pick<Fact, "kind">): boolean {
  return kind in LAYERS_OF;
}

type TimedShare = readonly [share: Share | undefined, at: number];

function stackName(record: Record, { id, kind }: GameObject): string {
  return `${record.name(id).replace(/^the copy of /, "")}${kind === "triggered" ? "'s trigger" : kind === "activated" ? "'s ability" : ""}`;
}

function* ofTheStack(record: Record): Generator<TimedShare> {
  const { steps, deeds } = record.played;
  for (const { what, at } of record.triggers) {
    const { source, event } = what.context;
    const isDelayed =
      what.context.createdAt !== undefined && termsIn("ability", what.definition).includes("event: step");
    const name = (what.definition.kind === "triggered" && what.definition.name) || (isDelayed && "delayed ability");
    const called = name ? `${record.name(source)}'s ${name}` : undefined;
    // A bare count would be read as that of one ability.
    const isMixed =
      !name &&
      record.triggers.some(
        ({ what: { context, definition } }) =>
          record.id(context.source) === record.id(source) &&
          context.createdAt === undefined &&
          definition.kind === "triggered" &&
          !definition.name &&
          !same(definition, what.definition),
      );
    const says = (times: number): string =>
      `triggers${often(times)}${isMixed && times > 1 ? " (counting all its abilities)" : ""}`;
    const by = [event?.object, event?.source, event?.cause];
    const rule = steps.slice(at).find(({ kind }) => kind === "trigger")?.rule;
    yield [{ kind: "trigger", detail: name || "", subject: source, called, by, rule, says }, at + 0.5];
  }
  for (const { what, at, before } of record.stacked.values()) {
    const { id, kind, controller, ability } = what;
    const name = stackName(record, what);
    const top = before.zones.stack.at(-1);
    const isCopied = steps.some(({ topic, state }) => topic === "copy" && state.zones.stack.at(-1) === id);
    if (isCopied) {
      const says = (times: number): string => `copies ${name}${often(times)}`;
      yield [{ kind: "copy", detail: kind, subject: controller, about: id, by: [top], rule: "707.10", says }, at];
    } else if (kind === "card" || kind === "activated") {
      const amount = what.announced?.manaSpent.length ?? 0;
      const says = (total: number, times: number): string =>
        `pays ${times > 1 ? "a total of " : ""}${total || "no"} mana for ${name}`;
      yield [
        { kind: "cost", detail: kind, subject: controller, about: id, amount, quiet: true, rule: "601.2f", says },
        at,
      ];
    }
    const aimsOf = (object: GameObject | undefined): Entity[] =>
      object?.announced?.parts.flatMap(({ targets }) => targets.flat()) ?? [];
    const announced = aimsOf(deeds.find(({ after }) => after.objects[id])?.after.objects[id]);
    const [moved] = aimsOf(what).filter((aim) => announced.length > 0 && !announced.includes(aim));
    const turned = steps.findIndex(({ state }) => moved !== undefined && aimsOf(state.objects[id]).includes(moved));
    if (moved !== undefined && !isCopied) {
      const says = (): string => `is redirected to ${record.name(moved)}`;
      yield [
        {
          kind: "target",
          subject: id,
          called: name,
          by: [steps[turned]?.state.zones.stack.at(-1)],
          rule: "115.7",
          says,
        },
        turned,
      ];
    }
    // An ability that is countered or exiled makes no event: it leaves the stack while something above it resolves.
    const last = ability ? steps.findLastIndex(({ state }) => state.objects[id]) : -1;
    const above = steps[last]?.state.zones.stack.at(-1);
    const hadItsTurn = steps.some((step) => step.kind === "resolve" && step.state.zones.stack.at(-1) === id);
    if (above !== undefined && above !== id && !hadItsTurn && !record.played.end.objects[id]) {
      const words = steps[last + 1]?.cause ? "is countered" : "leaves the stack without resolving";
      yield [
        { kind: "countered", subject: id, called: name, by: [above], rule: steps[last + 1]?.rule, says: () => words },
        last + 1,
      ];
    }
  }
  for (const { what, choices } of deeds) {
    for (const { question, reply, at } of "id" in what ? [] : choices) {
      // The prompt ends with what is asked of the player, as in "Mana Leak: pay {3}?".
      const payment = question.prompt
        .slice(question.prompt.lastIndexOf(": ") + 2, -1)
        .replace(/^./, (first) => first.toLowerCase())
        .replace(/^either /, "")
        .replaceAll("you control", `${playerName(question.player)} controls`);
      const decision = reply.toString() === "0" ? `chooses to ${payment}` : `doesn't ${payment}`;
      const words =
        "name" in reply
          ? `names ${reply.name}`
          : question.topic === "payment" &&
            decision
              .replace(/chooses to .*, 0 times/, "has nothing to pay")
              .replace(
                /\{(\d+)\}, (\d+) times/,
                (_, price: string, times: string) => `{${Number(price) * Number(times)}}`,
              )
              .replace("chooses to pay", "pays");
      if (words)
        yield [
          {
            kind: "choice",
            rule: "name" in reply ? undefined : question.rule,
            detail: words,
            subject: question.player,
            says: (times) => `${words}${reply.toString() === "0" ? often(times) : ""}`,
          },
          at,
        ];
    }
  }
}

/** An extra turn or combat phase makes no event, so it is read from what the game has ahead of it. */
function* ofExtraTime({ played: { start, steps, end } }: Record): Generator<TimedShare> {
  const states = [start, ...steps.map(({ state }) => state), end];
  const combats = ({ turn }: State): number => turn.ahead.filter((step) => step === "beginning of combat").length;
  for (const [at, now] of states.slice(1).entries()) {
    const before = states[at] ?? now;
    const share = { kind: "extra time", by: [before.zones.stack.at(-1)] } as const;
    const gets =
      (what: string): Share["says"] =>
      (total) =>
        `gets ${total === 1 ? `an ${what}` : counted(total, what)}`;
    if (now.turn.number === before.turn.number && combats(now) > combats(before))
      yield [
        { ...share, detail: "combat", subject: now.turn.active, rule: "500.8", says: gets("additional combat phase") },
        at,
      ];
    const extras = (of: State, player: PlayerId): number => of.extraTurns.filter((one) => one === player).length;
    for (const player of [ALICE, BOB].filter((one) => extras(now, one) > extras(before, one)))
      yield [
        {
          ...share,
          detail: "turn",
          subject: player,
          amount: extras(now, player) - extras(before, player),
          rule: "500.7",
          says: gets("extra turn"),
        },
        at,
      ];
  }
}

function* atTheEnd(record: Record): Generator<TimedShare> {
  const { steps, start, end, staging } = record.played;
  const last = steps.length + 1;
  for (const id of end.zones.battlefield) {
    const info = currentOrLastKnown(record.view, id);
    const causes = (aspect: Trait["aspect"]): ObjectId[] =>
      layerSteps(info.characteristics).flatMap(({ layer, origin: { label } }) =>
        typeof label !== "string" && LAYERS_OF[aspect].includes(layer[0] ?? "") ? [label] : [],
      );
    const stays =
      isA(info.characteristics, "creature") && start.objects[id]
        ? "survives"
        : `${record.piece(id)?.zone === "battlefield" ? "stays" : "ends up"} on the battlefield`;
    if (record.piece(id)) yield [{ kind: "stays", subject: id, quiet: true, says: () => stays }, last];
    const hasHadUntapStep = staging.moves.some(
      (move) =>
        move.do === "advance" && move.told && move.step === "upkeep" && move.whose === info.characteristics.controller,
    );
    const wasTapped = steps.findLast(({ state }) => state.turn.number < end.turn.number)?.state.objects[id]?.tapped;
    if (hasHadUntapStep && wasTapped && info.object.tapped && record.asked(id) && staging.sequel !== undefined)
      if (
        !record.events.some(
          ({ what, before }) => what.kind === "untap" && what.object === id && before.turn.number === end.turn.number,
        )
      )
        yield [{ kind: "standing", detail: "tapped", subject: id, rule: "502.3", says: () => "stays tapped" }, last];
    // Tokens of one name are one subject, and the last of them stands for the rest.
    const namesakes = end.zones.battlefield.filter((other) => record.id(other) === record.id(id));
    if (namesakes.at(-1) !== id) continue;
    const looks = new Set(
      namesakes.map((other) =>
        traitsOf(currentOrLastKnown(record.view, other))
          .map(({ says }) => says)
          .join(),
      ),
    );
    const called = namesakes.length > 1 ? `${looks.size > 1 ? "one" : "each"} of ${record.name(id)}s` : undefined;
    for (const { aspect, says, value, amount, asPrinted } of traitsOf(info))
      yield [
        { kind: aspect, subject: id, called, by: causes(aspect), value, amount, quiet: asPrinted, says: () => says },
        last,
      ];
  }
  for (const player of [ALICE, BOB]) {
    const life = end.players[player]?.life ?? 0;
    const standing = { kind: "standing", subject: player } as const;
    if (!end.result && (life <= 0 || (staging.nearlyDead === player && life === 1)))
      yield [
        {
          ...standing,
          detail: "life",
          amount: life,
          quiet: life > 0,
          says: () => `stays in the game at ${String(life).replace("-", "−")} life`,
        },
        last,
      ];
    if (owned(end, player, "library").length === 0 && staging.decked !== player && !end.players[player]?.lost)
      yield [
        { ...standing, detail: "library", says: () => `has no cards left in ${possessive(player)} library` },
        last,
      ];
  }
}

function resultOf({ played: { end, steps }, events }: Record): Fact[] {
  if (!end.result) return [];
  const [winner] = end.result.winners;
  const loser = events.find(({ what }) => what.kind === "lose game")?.what.player;
  const subject = winner === undefined ? "the game" : playerName(loser ?? winner);
  const says = winner === undefined ? "is a draw" : loser === undefined ? "wins the game" : "loses the game";
  const at = steps.length + 2;
  const plain = { kind: "result", detail: "", amount: 1, about: "", by: [], quiet: false } as const;
  return [{ ...plain, key: `result|${winner}`, subject, says, rule: steps.at(-1)?.rule, at, until: at }];
}

/** In the order in which each first happened. */
export function factsOf(record: Record): Fact[] {
  const facts = new Map<
    string,
    Fact & { readonly values: readonly string[]; readonly subjects: ReadonlySet<Entity> }
  >();
  const events = record.events.map(({ what, at }): TimedShare => [shareOf(record, what), at - 0.25]);
  for (const [share, at] of [...events, ...ofTheStack(record), ...ofExtraTime(record), ...atTheEnd(record)]) {
    if (!share) continue;
    const { kind, detail = "", subject, about = subject, by = [], amount: more = 1, quiet = false, rule } = share;
    const key = [kind, record.id(subject), record.id(about), detail].join("|");
    const known = facts.get(key);
    const [amount, values] = [(known?.amount ?? 0) + more, [...(known?.values ?? []), share.value ?? ""]];
    const subjects = new Set([...(known?.subjects ?? []), subject]);
    const isPlural =
      subjects.size > 1 && !record.piece(subject) && !share.called && record.name(subject).endsWith(" token");
    const isNamesake = (other: Entity | undefined): boolean =>
      other !== undefined && other !== subject && record.id(other) === record.id(subject);
    const isOneOfMany =
      subjects.size === 1 &&
      !record.piece(subject) &&
      !share.called &&
      record.name(subject).endsWith(" token") &&
      (kind === "move"
        ? record.played.end.zones.battlefield.some(isNamesake)
        : kind === "damage" && record.events.some(({ what }) => what.kind === "damage" && isNamesake(what.source)));
    const causes = by.flatMap((entity) => (entity === undefined ? [] : record.id(entity)));
    facts.set(key, {
      ...{ key, kind, detail, amount, values, quiet, rule },
      value: values.join("") || undefined,
      subjects,
      isPlural,
      subject: isPlural
        ? `${record.name(subject).replace("'s ", `'s ${subjects.size} `)}s`
        : (share.called ?? (isOneOfMany ? `one of ${record.name(subject)}s` : record.name(subject))),
      says:
        isPlural && values.length === subjects.size && share.amount === undefined
          ? share.says(1, 1, values)
          : `${share.says(amount, values.length, values)}${isPlural && kind !== "damage" ? " between them" : ""}`,
      about: record.id(about),
      by: [...new Set([...(known?.by ?? []), ...causes])],
      at: known?.at ?? at,
      until: at,
    });
  }
  const misses = record.played.steps.flatMap((step, at) => missOf(record, step, at) ?? stopOf(record, step, at) ?? []);
  const distinct = misses.filter((miss, at) => misses.findIndex(({ key }) => key === miss.key) === at);
  return [...facts.values(), ...distinct, ...resultOf(record)].toSorted((first, second) => first.at - second.at);
}
