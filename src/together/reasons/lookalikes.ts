/** Events that look like what an ability waits for, and aren't. */

import { describeFilter } from "../../cards/describe/index.ts";
import type { EventPattern } from "../../cards/index.ts";
import { has } from "../../core/characteristics.ts";
import { currentOrLastKnown } from "../../core/information.ts";
import { matchesEvent, subjectOf } from "../../core/query/patterns.ts";
import { contextOf, type ObjectId, type PastEvent } from "../../core/state.ts";
import { View } from "../../core/view.ts";
import { looksSuited } from "../../staging/filters.ts";
import { termsIn } from "../../staging/terms.ts";
import type { Record, Timed } from "../games/record.ts";
import { nameOfRole } from "../staging.ts";
import type { Reason } from "./reason.ts";

/** What the event might be taken for, why it isn't that, and the rule that says so. */
type Mistake = readonly [takenFor: PastEvent, why: string, rule: string];

function moveMistakes(
  event: Extract<PastEvent, { kind: "move" }>,
  name: string,
  isOwnDoing: boolean,
): (Mistake | false)[] {
  const { from, to, how, object, subject, was } = event;
  const owner = subject?.object.owner;
  const player = subject?.characteristics.controller;
  if (owner === undefined || player === undefined) return [];
  const seen = { subject, was, object };
  const isPut = to === "battlefield" && how === undefined;
  const isLand = subject?.characteristics.types.includes("land") === true;
  const asSpell = subject && { ...subject, object: { ...subject.object, zone: "stack" as const } };
  return [
    (from === "library" || (from === "exile" && was?.object.faceDown !== undefined)) &&
      to === "hand" && [
        { ...seen, kind: "draw", player: owner },
        "Putting a card into a hand isn't drawing it",
        "121.5",
      ],
    isPut &&
      (from !== undefined || subject?.characteristics.types.includes("creature") === true) &&
      !isLand && [
        { object, subject: asSpell, kind: "cast", player },
        `${name} is put onto the battlefield without being cast`,
        "601.2",
      ],
    isPut &&
      isLand && [
        { ...event, how: "play" as const, player },
        "Putting a land onto the battlefield isn't playing it",
        "305.4",
      ],
    how === "play" && [{ object, subject: asSpell, kind: "cast", player }, "A land is played, not cast", "305.1"],
    to === "battlefield" &&
      subject?.object.attacking !== undefined && [
        { ...seen, kind: "attack", player: subject.object.attacking === owner ? owner : player },
        `${name} enters attacking, but was never declared as an attacker`,
        "508.4",
      ],
    from === "battlefield" &&
      to !== "graveyard" &&
      (!isOwnDoing || event.replacedBy !== undefined) && [
        { ...event, to: "graveyard" as const },
        `${name} never reaches the graveyard${was?.characteristics.types.includes("creature") ? " and doesn't die" : ""}`,
        "700.4",
      ],
    from !== "battlefield" &&
      to !== "graveyard" &&
      to !== "battlefield" &&
      event.replacedBy !== undefined && [
        { ...event, to: "graveyard" as const },
        `${name} never reaches the graveyard`,
        "614.6",
      ],
    from === "battlefield" &&
      to === "graveyard" &&
      how !== "sacrifice" && [
        { ...event, how: "sacrifice" as const, player: was?.characteristics.controller },
        `${name} isn't sacrificed`,
        "701.21a",
      ],
    from === "battlefield" &&
      how !== "destroy" && [{ object, subject: was, kind: "destroy" }, `${name} isn't destroyed`, "701.8b"],
    from === "hand" &&
      to !== "stack" &&
      to !== "battlefield" &&
      how !== "discard" && [
        { ...event, how: "discard" as const, player: owner },
        `${name} leaves the hand without being discarded`,
        "701.9a",
      ],
    from === "library" &&
      to === "graveyard" &&
      how !== "mill" && [
        { kind: "mill", player: owner, amount: 1 },
        "Putting a card into a graveyard this way isn't milling it",
        "701.17a",
      ],
    from === "stack" &&
      subject?.object.kind === "token" && [
        { ...seen, kind: "create", player, amount: 1 },
        "A copy of a permanent spell becomes a token without being created",
        "608.3f",
      ],
  ];
}

function mistakesFor(event: PastEvent, name: string, isActivating: boolean, isOwnDoing: boolean): Mistake[] {
  const asEffect = { ...event, byEffect: true };
  const found = (): (Mistake | false)[] => {
    switch (event.kind) {
      case "move":
        return moveMistakes(event, name, isOwnDoing);
      case "copy":
        return [[{ ...event, kind: "cast" }, "A copy is put on the stack without being cast", "707.10"]];
      case "activate": {
        const { object, player, subject } = event;
        const isFromHand = subject !== undefined && subject.object.zone !== "battlefield";
        const asSpell = subject && { ...subject, object: { ...subject.object, zone: "stack" as const } };
        return [
          event.manaAbility === true && [{ ...event, manaAbility: false }, "That is a mana ability", "605.1a"],
          isFromHand &&
            event.name !== undefined && [
              { kind: "cast", object, player, subject: asSpell },
              `Activating ${name}'s ability isn't casting a spell`,
              "602.1",
            ],
        ];
      }
      case "lose life": {
        const { player, amount, cause, subject } = event;
        return [
          event.name !== "damage" &&
            cause !== undefined && [
              { kind: "damage", player, amount, source: cause, origin: event.origin ?? subject },
              "Losing or paying life isn't damage",
              "120.1",
            ],
        ];
      }
      case "damage":
        return [
          [{ ...event, combat: !event.combat }, `That ${event.combat ? "is" : "isn't"} combat damage`, "120.2"],
          event.player !== undefined &&
            event.origin !== undefined &&
            has(event.origin.characteristics, "infect") && [
              { kind: "lose life", player: event.player, amount: event.amount, name: "damage" },
              "Infect damage gives poison counters instead of costing life",
              "702.90b",
            ],
        ];
      case "mana":
        return [!event.tapped && [{ ...event, tapped: true }, `${name} isn't tapped for this mana`, "106.12"]];
      case "add counters":
        return [
          !event.byEffect &&
            event.partOf !== "entering" && [
              asEffect,
              `${event.amount === 1 ? "That counter is" : "Those counters are"} put on ${isActivating ? "as a cost" : "by a rule of the game"}, not by an effect`,
              "614.16",
            ],
        ];
      default:
        return [];
    }
  };
  return found().filter((mistake) => mistake !== false);
}

function reasonsAt(record: Record, { what: event, before }: Timed<PastEvent>): Reason[] {
  const view = View.of(before);
  const involved = [
    event.object,
    event.source,
    ...(event.cause === undefined ? before.zones.stack.slice(event.kind === "copy" ? -2 : -1) : [event.cause]),
  ].flatMap((id) => record.piece(id) ?? []);
  const { steps, staging } = record.played;
  const replacers = staging.pieces.filter((piece) =>
    steps.some(({ kind, cause }) => kind === "replacement" && cause === nameOfRole(piece)),
  );
  const name = event.object === undefined ? "" : record.name(event.object);
  return [...view.working("triggered"), ...view.working("replacement")].flatMap(({ source, instance: { ability } }) => {
    const watcher = record.piece(source);
    const isReplacement = ability.kind === "replacement";
    const isTheirToken =
      event.kind === "move" &&
      event.from === "battlefield" &&
      record.events.some(
        ({ what }) =>
          what.kind === "move" &&
          what.from === undefined &&
          what.subject?.object.key === (event.was ?? event.subject)?.object.key &&
          (record.asked(what.cause) ?? watcher) !== watcher,
      );
    const isOthers =
      isTheirToken ||
      [...involved, ...(event.replacedBy?.length ? replacers : [])].some((piece) => piece.asked && piece !== watcher);
    if (!watcher?.asked || !isOthers || (event.replacedBy?.length && isReplacement)) return [];
    const patterns: readonly EventPattern[] = isReplacement
      ? [ability.on]
      : "on" in ability.trigger
        ? ability.trigger.on
        : [];
    const query = view.query(contextOf(currentOrLastKnown(view, source)));
    const matches = (one: PastEvent): boolean => patterns.some((pattern) => matchesEvent(query, pattern, one));
    // A trigger that looks back knows the object as it was before it moved.
    const isSame = (first: ObjectId | undefined, second: ObjectId | undefined): boolean =>
      first === second || (event.kind === "move" && first === event.was?.object.id);
    const hasActed = record.triggers.some(
      ({ what }) =>
        record.piece(what.context.source) === watcher &&
        what.context.event?.kind === event.kind &&
        isSame(what.context.event.object, event.object),
    );
    if (hasActed || matches(event)) return [];
    const keyword = ability.kind === "triggered" && ability.name ? `'s ${ability.name}` : "";
    const misses = `${record.name(source)}${keyword} ${isReplacement ? "doesn't apply" : "doesn't trigger"}`;
    const about = event.object === undefined ? undefined : record.id(event.object);
    const mistake = mistakesFor(
      event,
      name,
      before.objects[before.zones.stack.at(-1) ?? -1]?.kind === "activated",
      record.piece(event.cause) !== undefined && record.piece(event.cause) === record.piece(event.object),
    ).find(([takenFor]) => matches(takenFor));
    if (mistake)
      return [
        {
          text: `${mistake[1]}, so ${misses}${isReplacement ? "" : " for that"}.`,
          rules: [mistake[2]],
          point: `mistaken ${watcher.id} ${mistake[2]}`,
          // Few players take a land for a spell.
          weight: event.kind === "move" && event.how === "play" ? 4 : 8,
          about,
        },
      ];
    const close = patterns.find(({ object, ...rest }) => {
      const subject = subjectOf(rest, event);
      return (
        object &&
        !object.is &&
        subject &&
        looksSuited(subject.characteristics, object) &&
        matchesEvent(query, rest, event)
      );
    });
    const isTheirs = (record.asked(event.object) ?? watcher) !== watcher;
    if (!close?.object || !(isTheirs || isTheirToken)) return [];
    const wanted = describeFilter(close.object, { self: "itself" });
    return [
      {
        text: `${misses} ${isReplacement ? "to" : "for"} ${name} here: it looks for ${wanted}.`,
        rules: [isReplacement ? "614.1" : "603.2"],
        point: `unsuited ${watcher.id}`,
        weight: isTheirToken && termsIn("filter", close.object).includes("kind: token") ? 7.5 : 2.9,
        about,
      },
    ];
  });
}

export function lookalikes(record: Record): Reason[] {
  return record.events.slice(0, 60).flatMap((event) => reasonsAt(record, event));
}
