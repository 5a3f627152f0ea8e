/** The claims with which a situation's script states how its game ends. */

import { isA, printedCharacteristics } from "../../core/characteristics.ts";
import { currentOrLastKnown, objectsIn, owned } from "../../core/information.ts";
import { inPoolOrder } from "../../core/mana/pool.ts";
import type { ObjectInformation, PlayerId } from "../../core/state.ts";
import { counted, manaText } from "../../core/wording/events.ts";
import { newest } from "../../scenario/handles.ts";
import type { Trial } from "../games/contrast.ts";
import type { Fact } from "../games/facts.ts";
import { withArticle } from "../games/traits.ts";
import { type Aim, ALICE, BOB, playerName } from "../staging.ts";

const MOST_CLAIMS = 7;

function claim(
  actual: string,
  words: string,
  expected: string | number | boolean | readonly (string | number)[],
): string {
  const text = JSON.stringify(words.charAt(0).toUpperCase() + words.slice(1));
  const value = JSON.stringify(expected).replaceAll(",", ", ");
  return `expect(${actual}, ${text}).${typeof expected === "object" ? "toEqual" : "toBe"}(${typeof expected === "string" ? JSON.stringify(expected) : value});`;
}

function aboutCard(
  code: string,
  name: string,
  { object, characteristics: now }: ObjectInformation,
  facts: readonly Fact[],
): string[] {
  const { zone, counters, card, face, owner, tapped, damage } = object;
  const where = claim(
    `${code}.zone`,
    `${name} ends up ${zone === "battlefield" ? "on the" : zone === "exile" ? "in" : "in the"} ${zone}`,
    zone,
  );
  if (zone !== "battlefield") return [where];
  const printed = printedCharacteristics(card.faces[face] ?? card.faces[0], owner);
  const has = (kind: Fact["kind"]): boolean => facts.some((fact) => fact.kind === kind);
  const types = [...now.types, ...now.subtypes].filter(
    (type) => ![...printed.types, ...printed.subtypes].includes(type),
  );
  const keywords = (of: typeof now): string[] =>
    of.abilities.flatMap(({ ability }) => (ability.kind === "keyword" ? [ability.keyword] : []));
  const changed = [...new Set([...keywords(now), ...keywords(printed)])].filter(
    (one) => keywords(now).includes(one) !== keywords(printed).includes(one),
  );
  const claims = [
    ...((has("size") || has("form") || has("loss")) && isA(now, "creature")
      ? [
          claim(`[${code}.power, ${code}.toughness]`, `${name} is ${now.power}/${now.toughness}`, [
            now.power ?? 0,
            now.toughness ?? 0,
          ]),
        ]
      : []),
    ...types.slice(-1).map((type) => claim(`${code}.is("${type}")`, `${name} is ${withArticle(type)}`, true)),
    ...changed
      .slice(0, 1)
      .map((one) =>
        claim(
          `${code}.has("${one}")`,
          `${name} ${keywords(now).includes(one) ? "has" : "doesn't have"} ${one}`,
          keywords(now).includes(one),
        ),
      ),
    ...Object.entries(counters).map(([kind, count]) =>
      claim(`${code}.counters("${kind}")`, `${name} has ${counted(count, `${kind} counter`)}`, count),
    ),
    ...(damage > 0 ? [claim(`${code}.damage`, `${name} has ${damage} damage on it`, damage)] : []),
    ...(has("tap") || has("untap") || facts.some(({ says }) => says.endsWith("tapped"))
      ? [claim(`${code}.tapped`, `${name} is ${tapped ? "" : "un"}tapped`, tapped)]
      : []),
    ...(now.controller === owner
      ? []
      : [
          claim(
            `${code}.controller.name`,
            `${playerName(now.controller)} controls ${name}`,
            playerName(now.controller),
          ),
        ]),
  ];
  return claims.length === 0 || has("stays") || has("loss") ? [where, ...claims] : claims;
}

function aboutPlayer({ record }: Trial, player: PlayerId, code: string): string[] {
  const { start, end } = record.played;
  const name = playerName(player);
  const [before, now] = [start.players[player], end.players[player]];
  if (!before || !now || now.lost) return now ? [claim(`${code}.lost`, `${name} has lost`, true)] : [];
  const tokens = objectsIn(record.view, "battlefield").filter(
    ({ object, characteristics }) =>
      object.kind === "token" && characteristics.controller === player && !record.piece(object.id),
  );
  const permanents = objectsIn(record.view, "battlefield").filter(
    ({ characteristics }) => characteristics.controller === player,
  ).length;
  const hand = owned(end, player, "hand").length;
  const drew = record.events.some(
    ({ what }) =>
      (what.kind === "draw" || (what.kind === "move" && (what.how === "discard" || what.to === "hand"))) &&
      what.subject?.object.owner === player,
  );
  const pool = manaText(inPoolOrder(now.pool));
  return [
    ...(now.life === before.life ? [] : [claim(`${code}.life`, `${name} is at ${now.life} life`, now.life)]),
    ...(pool ? [claim(`${code}.manaPool`, `${name} has ${pool}`, pool)] : []),
    ...(tokens.length > 0
      ? [
          claim(
            `${code}.cards("battlefield").length`,
            `${name} controls ${counted(permanents, "permanent")}, with ${counted(tokens.length, "token")} made`,
            permanents,
          ),
        ]
      : []),
    ...(drew ? [claim(`${code}.cards("hand").length`, `${name} has ${counted(hand, "card")} in hand`, hand)] : []),
    ...Object.entries(now.counters).map(([kind, count]) =>
      claim(`${code}.counters("${kind}")`, `${name} has ${counted(count, `${kind} counter`)}`, count),
    ),
  ];
}

/** `code` gives the script's name for a piece or a player. */
export function claimsOf(main: Trial, story: readonly Fact[], code: (aim: Aim) => string): string[] {
  const { record } = main;
  const { end, pieces, staging } = record.played;
  const cards = (wanted: (id: string) => boolean): string[] =>
    [...pieces].flatMap(([key, { id }]) => {
      const object = newest(end, key);
      if (!wanted(id) || !end.objects[object]) return [];
      return aboutCard(
        code(id),
        record.name(object),
        currentOrLastKnown(record.view, object),
        story.filter(({ about }) => about === id),
      );
    });
  const told = [
    ...new Set(story.filter(({ kind }) => kind !== "trigger" && kind !== "cost").map(({ about }) => about)),
  ].slice(0, 4);
  const claims = [
    ...cards((id) => told.includes(id)),
    ...[ALICE, BOB].flatMap((player) => aboutPlayer(main, player, code(player))),
  ];
  const lives = [ALICE, BOB].map((player) => end.players[player]?.life ?? 0);
  const unchanged = (): string[] => [
    ...cards((id) => id === staging.actor),
    claim("[alice.life, bob.life]", "No life total changes", lives),
  ];
  return claims.length > 0 ? claims.slice(0, MOST_CLAIMS) : unchanged();
}
