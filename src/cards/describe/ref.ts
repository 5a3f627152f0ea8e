/** References and targets as noun phrases. */

import type { Chosen, Ref, TargetSpec } from "../index.ts";
import type { AsAGroup } from "../selection.ts";
import { clause, type Noun, objectCase, ordinal, phrase, plural, possessive, series, YOU } from "./english.ts";
import { anyOf, filterText, shortNoun } from "./filter.ts";
import { leadingBy } from "./idioms.ts";
import { quantityOf } from "./quantity.ts";
import { all, named, type Scope } from "./scope.ts";

/** Words for what a reference means, as a pool to count or choose from: "creatures you control", "opponents". */
export function poolOf(ref: Ref, scope: Scope): string {
  if (ref === "each player") return "players";
  if (ref === "each opponent") return "opponents";
  if (ref === "each other player") return "other players";
  if (typeof ref === "object" && ref.ref === "all") return filterText(ref.filter, scope, { number: "plural" });
  if (typeof ref === "object" && ref.ref === "opponents") return possessive(refNoun(ref.of, scope), "opponents");
  if (typeof ref === "object" && ref.ref === "both") return series(all(ref.of, poolOf, scope));
  return named(ref, scope);
}

/** The word for one of them: "player", "creature", "card". */
export function sortOf(ref: Ref, scope: Scope): string {
  if (typeof ref === "string") {
    if (ref === "exiled with self") return "card";
    return /you|player|opponent|monarch|initiative|actor/.test(ref) ? "player" : "object";
  }
  if (ref.ref === "all") return shortNoun(ref.filter);
  if (ref.ref === "chosen") return sortOf(ref.from, scope);
  if (ref.ref === "where") return sortOf(ref.of, scope);
  if (ref.ref === "target") return targetNoun(scope.targets[ref.index] ?? {});
  if (ref.ref === "both") return [...new Set(all(ref.of, sortOf, scope))].join(" or ");
  if (ref.ref === "host") return "permanent";
  return /controller|owner|opponents|team|voters/.test(ref.ref) ? "player" : "card";
}

function targetNoun({ objects, players }: TargetSpec): string {
  return series([objects && shortNoun(objects), players && "player"], "or") || "object";
}

function targetPlayers(players: Ref, one: boolean, scope: Scope): string {
  const noun = players === "each opponent" ? "opponent" : "player";
  const limited = players !== "each opponent" && players !== "each player";
  return phrase(one ? noun : plural(noun), limited && `among ${poolOf(players, scope)}`);
}

const GROUPS = {
  "one for each player": "at most one for each player",
  "same owner": "with the same owner",
  "same controller": "with the same controller",
  "different controllers": "with different controllers",
  "different names": "with different names",
  "same toughness": "with equal toughness",
  "a shared card type": "that share a card type",
  "a shared permanent type": "that share a permanent type",
  "different mana values": "with different mana values",
} as const;

export function targetText(spec: TargetSpec, scope: Scope): string {
  const { objects, players, count = 1, min } = spec;
  function thing(one: boolean): string {
    const form = { number: one ? "bare" : "plural", before: "target" } as const;
    const who = players && phrase(!objects && "target", targetPlayers(players, one, scope));
    return series([objects && filterText(objects, scope, form), who], one ? "or" : "and/or");
  }
  const single = count === 1 && min !== 0;
  const anything =
    players === "each player" && objects && filterText(objects, scope) === "a creature, planeswalker, or battle";
  return phrase(
    single && anything
      ? "any target"
      : single
        ? thing(true).replace(/^other /, "another ")
        : quantityOf(count, thing, scope, min !== undefined && min !== count),
    min !== undefined && min > 0 && min !== count && `(at least ${min})`,
    spec.group && GROUPS[spec.group],
    spec.totalPower !== undefined && `(with total power ${spec.totalPower} or less)`,
    spec.totalManaValue !== undefined &&
      groupText({ total: { stat: "mana value", op: "<=", to: spec.totalManaValue } }, scope),
    spec.byOpponent && "of an opponent's choice",
    spec.pickedBy &&
      (spec.pickedBy === "chance" ? "chosen at random" : `(chosen by ${scope.voice.ref(spec.pickedBy, scope).text})`),
    spec.distinct && "(not an earlier target)",
    spec.if && `(targeted only if ${scope.voice.condition(spec.if, scope)})`,
  );
}

function targetRef(index: number, scope: Scope): Noun {
  const spec = scope.targets[index];
  if (!spec)
    return (
      scope.known?.({ ref: "target", index }) ?? {
        text: index === 0 ? "the target" : `the ${ordinal(index + 1)} target`,
      }
    );
  const several = (spec.count ?? 1) !== 1;
  if (!scope.mentioned.has(index)) {
    scope.mentioned.add(index);
    return { text: targetText(spec, scope), plural: several };
  }
  const noun = targetNoun(spec);
  const alike = scope.targets.filter((other: TargetSpec): boolean => targetNoun(other) === noun).length > 1;
  const text = alike ? `the ${ordinal(index + 1)} target` : `the targeted ${noun}`;
  return { text: several ? plural(text) : text, plural: several };
}

export function groupText({ total, differing }: AsAGroup, scope: Scope): string {
  return phrase(
    total &&
      `with total ${total.stat} ${scope.voice.amount(total.to, scope)} or ${total.op === "<=" ? "less" : "greater"}`,
    differing && `with different ${plural(differing)}`,
  );
}

function chosen({ from, count, upTo, by, random, total, differing }: Chosen, scope: Scope): Noun {
  const listed = typeof from === "object" && from.ref === "all" ? from.filter : undefined;
  function thing(one: boolean): string {
    if (listed) return filterText(listed, scope, { number: one ? "bare" : "plural" });
    if (from === "each player" || from === "each opponent") return targetPlayers(from, one, scope);
    const sort = sortOf(from, scope);
    return `${one ? sort : plural(sort)} from among ${poolOf(from, scope)}`;
  }
  const text = phrase(
    quantityOf(count, thing, scope, upTo),
    groupText({ total, differing }, scope),
    random && "at random",
    by && `chosen by ${named(by, scope)}`,
  );
  return { text, plural: count !== 1 };
}

function libraryOf(owner: Ref | undefined, scope: Scope): string {
  return possessive(owner ? refNoun(owner, scope) : scope.actor, "library");
}

function simpleRef(ref: Extract<Ref, string>, scope: Scope): Noun {
  switch (ref) {
    case "self":
    case "attached":
    case "each":
    case "actor":
    case "affected":
      return scope[ref];
    case "you":
      return scope.known?.(ref) ?? YOU;
    case "each player":
    case "each other player":
    case "each opponent":
      return { text: ref };
    case "active player":
    case "defending player":
    case "chosen player":
    case "chosen permanent":
    case "attacking player":
    case "monarch":
      return { text: `the ${ref}` };
    case "exiled with self":
      return { text: `the cards exiled with ${scope.self.text}`, plural: true };
    case "put by self":
      return { text: `the permanents put onto the battlefield with ${scope.self.text}`, plural: true };
    case "assimilated with self":
      return { text: `the permanents assimilated with ${scope.self.text}`, plural: true };
    case "initiative holder":
      return { text: "the player who has the initiative" };
    case "banded with self":
      return { text: `the creatures banded with ${scope.self.text}`, plural: true };
    case "with votes":
      return { text: "everything that got a vote" };
    case "with most votes":
      return { text: "everything that got the most votes or tied for it" };
    case "opponents who voted with you":
    case "opponents who voted against you":
      return { text: `the ${ref}`, plural: true };
    case "paired with self":
      return { text: `the creature paired with ${scope.self.text}` };
    case "event object":
      return scope.event.object;
    case "event player":
      return scope.event.player ?? { text: "that player" };
    case "event source":
      return scope.event.source;
    case "event host":
      return { text: "the permanent that it was attached to then" };
    case "event targets":
      return { text: "what that spell targeted" };
    case "event recipient":
      return scope.event.recipient;
  }
}

export function refNoun(ref: Ref, scope: Scope): Noun {
  if (typeof ref === "string") return simpleRef(ref, scope);
  switch (ref.ref) {
    case "target":
      return targetRef(ref.index, scope);
    case "saved":
      if (ref.drawers) return { text: "a player who drew a card this way" };
      return (
        scope.saved.get(ref.name)?.noun ??
        scope.known?.(ref) ?? { text: scope.known ? "those chosen earlier" : "the objects involved", plural: true }
      );
    case "granter":
      return ref.exiled
        ? { text: "the exiled card" }
        : (scope.known?.(ref) ?? { text: "the object that granted this" });
    case "used for":
      return { text: `what was used for its ${ref.keyword}`, plural: true };
    case "rest":
      return {
        text: scope.saved.get(ref.name)?.noun.text.replace(/^the /, "the remaining ") ?? "the rest",
        plural: true,
      };
    case "all":
      return { text: `each ${filterText(ref.filter, scope, { number: "bare" })}` };
    case "controller":
    case "owner":
      return { text: possessive(refNoun(ref.of, scope), ref.ref) };
    case "opponents":
      return { text: `each opponent of ${named(ref.of, scope)}` };
    case "voters":
      return { text: `each voter for ${ref.word}` };
    case "team":
      return { text: possessive(refNoun(ref.of, scope), "team") };
    case "host":
      return { text: `whatever ${clause(refNoun(ref.of, scope), "be attached to")}` };
    case "left":
    case "right":
      return { text: `the player to ${possessive(refNoun(ref.of, scope), ref.ref)}` };
    case "targets":
      return { text: `the targets of ${named(ref.of, scope)}`, plural: true };
    case "source":
      return { text: `the source of ${named(ref.of, scope)}` };
    case "attachments":
      return { text: `whatever was attached to ${named(ref.of, scope)}` };
    case "attacked":
      return { text: `whatever ${clause(refNoun(ref.of, scope), "be attacking")}` };
    case "both":
      return { text: series(all(ref.of, refNoun, scope).map(objectCase)), plural: true };
    case "where": {
      const those = refNoun(ref.of, scope);
      const leading = leadingBy(ref.of, ref.condition, scope);
      if (leading) return { ...those, text: `${those.text} ${leading}` };
      const each = { text: `that ${sortOf(ref.of, scope)}` };
      const denied = ref.condition.test === "not" ? ref.condition.of : undefined;
      if (denied?.test === "among" && denied.what === "each")
        return { ...those, text: `${those.text} other than ${named(denied.among, scope)}` };
      return { ...those, text: `${those.text} (where ${scope.voice.condition(ref.condition, { ...scope, each })})` };
    }
    case "top": {
      if (ref.count === 1) return { text: `the top card of ${libraryOf(ref.of, scope)}` };
      const cards = quantityOf(ref.count, (): string => "cards", scope);
      const library = libraryOf(ref.of, scope);
      return {
        text: /^(a|that) /.test(cards) ? `${cards} from the top of ${library}` : `the top ${cards} of ${library}`,
        plural: true,
      };
    }
    case "graveyard top": {
      const graveyard = libraryOf(ref.of, scope).replace("library", "graveyard");
      const card = filterText(ref.filter, scope, { number: "bare", noun: "card" });
      if (ref.count === undefined) return { text: `each ${card} above ${scope.self.text} in ${graveyard}` };
      return ref.count === 1
        ? { text: `the top ${card} of ${graveyard}` }
        : { text: `the top ${scope.voice.amount(ref.count, scope)} ${card}s of ${graveyard}`, plural: true };
    }
    case "top until": {
      const library = libraryOf(ref.of, scope);
      if (ref.totalManaValue)
        return {
          text: `cards from the top of ${library} until their mana values total ${ref.totalManaValue}`,
          plural: true,
        };
      const last = filterText(ref.filter, scope, { number: "bare", noun: "card" });
      const end =
        ref.count === undefined ? `the first ${last}` : `${last} number ${scope.voice.amount(ref.count, scope)}`;
      return { text: `cards from the top of ${library} down to ${end}`, plural: true };
    }
    case "history":
      return {
        text: `the ${filterText(ref.of.object ?? {}, scope, { number: "plural" })} ${ref.of.event === "cast" ? `${named(ref.of.player ?? "each player", scope)} cast` : `affected by a “${ref.of.event}” event`} this turn`,
        plural: true,
      };
    case "chosen":
      return chosen(ref, scope);
  }
}

/** Whether the reference can stand for more than one object or player. */
export function isSeveral(ref: Ref, scope: Scope): boolean {
  if (typeof ref === "object" && (ref.ref === "all" || ref.ref === "where")) return true;
  const noun = anyOf(ref, { ...scope, mentioned: new Set() });
  return (
    ref === "each player" ||
    ref === "each other player" ||
    ref === "each opponent" ||
    (noun.plural === true && noun.text !== "you")
  );
}
