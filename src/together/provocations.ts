/** Has props bring about what a card's triggered, replacement and static abilities wait for. */

import type { Ability, EventPattern, Filter, KeywordName, RuleChange } from "../cards/index.ts";
import { partsOf } from "../cards/visit.ts";
import { isA, isPermanentCard, printedCharacteristics } from "../core/characteristics.ts";
import type { PlayerId } from "../core/state.ts";
import { flattened, suits } from "../staging/filters.ts";
import { isOwnArrival, zoneOf } from "../staging/mentions.ts";
import { CREATURE, needsOf, whoseAre, whoseIs } from "./needs.ts";
import { activationsOf, fight, type Use, useProp } from "./plays.ts";
import { SPELLS, WORKERS } from "./props.ts";
import { NoProp, type Stage, sideFor } from "./stage.ts";
import { type Aim, ALICE, opponentOf, type Piece, pieceOf, type Role, type StartingZone } from "./staging.ts";

/** One pattern being brought about for one card. */
interface Scene {
  readonly stage: Stage;
  readonly self: Piece;
  readonly pattern: EventPattern;
  /** What it should happen to, in place of a prop. */
  readonly aim: Aim | undefined;
}

function cast({ stage }: Scene, spell: keyof typeof SPELLS, by: PlayerId, at?: Aim): void {
  useProp(stage, stage.role(stage.props.named(SPELLS[spell])), by, at);
}

function playerOf({ self, pattern }: Scene, otherwise: PlayerId = self.owner): PlayerId {
  const { player, object } = pattern;
  return sideFor(player || !object ? whoseIs(player) : whoseAre(object), self.owner, otherwise);
}

/** The card that the filter stands for: the card itself, its host, what is aimed at, or a prop. */
function subjectOf(scene: Scene, filter: Filter = CREATURE, zone: StartingZone = "battlefield"): Piece {
  const { stage, self, aim } = scene;
  const { is } = flattened(filter);
  const given = pieceOf(stage, is === "attached" ? self.attachedTo : (aim ?? (is === "self" ? self.id : undefined)));
  return given ?? stage.fit(filter, sideFor(whoseAre(filter), self.owner), zone);
}

function destroy(scene: Scene, { id, owner, card: { faces } }: Piece): void {
  const disenchants = isA(faces[0], "artifact") || isA(faces[0], "enchantment");
  const spell = disenchants ? "destroyArtifactOrEnchantment" : "destroyPermanent";
  cast(scene, isA(faces[0], "creature") ? "destroyCreature" : spell, opponentOf(owner), id);
}

function castSuiting(scene: Scene, zone: "stack" | "battlefield"): void {
  const { stage, pattern } = scene;
  const side = playerOf(scene);
  for (let count = 0; count < (pattern.nth ?? 1); count += 1) {
    if (count > 0) stage.resolveAll();
    const role = stage.role(stage.props.suiting(pattern.object ?? {}, side, zone, stage.amiss));
    useProp(stage, role, side, pattern.object?.targeting === "self" ? scene.self.id : undefined);
  }
}

function provokeMove(scene: Scene): void {
  const { stage, self, pattern } = scene;
  const { from, to, how, object } = pattern;
  const own = object?.is === "self";
  const player = playerOf(scene);
  if (how === "discard" || from === "hand") {
    if (!own) stage.fit(object ?? {}, player, "hand");
    cast(scene, "discard", opponentOf(player), player);
  } else if (how === "mill" || from === "library") {
    if (!own) stage.fit(object ?? {}, player, "library");
    cast(scene, "mill", opponentOf(player), player);
  } else if (from === "graveyard") {
    const { id, owner } = own ? self : stage.fit(CREATURE, player, "graveyard");
    cast(scene, "reanimate", owner, id);
  } else if (to === "battlefield" || how === "play") {
    if (object?.kind === "token") cast(scene, "tokens", player);
    else castSuiting(scene, "battlefield");
  } else {
    const subject = subjectOf(scene, object);
    if (how === "sacrifice") {
      stage.preferred.push(subject.id);
      cast(scene, "sacrifice", subject.owner);
    } else if (to === "exile" || to === "hand")
      cast(scene, to === "exile" ? "exile" : "bounce", opponentOf(subject.owner), subject.id);
    else destroy(scene, subject);
  }
}

function provokeDamage(scene: Scene): void {
  const { stage, self, pattern } = scene;
  const { source, object, player, combat } = pattern;
  const burn = stage.props.named(SPELLS.burn);
  const victim = object && (!player || scene.aim) ? subjectOf(scene, object) : undefined;
  const dealer = sideFor(
    source ? whoseAre(source) : "either",
    self.owner,
    opponentOf(victim?.owner ?? playerOf(scene, opponentOf(self.owner))),
  );
  if (!combat && burn && !source?.is && suits(burn.faces[0], source ?? {})) {
    cast(scene, "burn", dealer, victim?.id ?? opponentOf(dealer));
    return;
  }
  const attacker = source?.is ? subjectOf(scene, source) : stage.fit({ ...source, ...CREATURE }, dealer, "battlefield");
  fight(stage, attacker.id, attacker.owner, victim?.id);
}

function provokeCombat(scene: Scene): void {
  const { stage, self, pattern } = scene;
  const defends = pattern.event === "attack" && pattern.player === "you";
  const { id, owner } = defends
    ? stage.fit(CREATURE, opponentOf(self.owner), "battlefield")
    : subjectOf(scene, { ...pattern.object, ...CREATURE });
  if (pattern.event === "attack" || pattern.event === "unblocked") {
    fight(stage, id, owner);
    return;
  }
  const foe = stage.fit(CREATURE, opponentOf(owner), "battlefield");
  if (pattern.event === "block") fight(stage, foe.id, foe.owner, id);
  else fight(stage, id, owner, foe.id);
}

function provokeStep(scene: Scene): void {
  const { step = "upkeep" } = scene.pattern;
  const player = playerOf(scene);
  const early = step === "untap" || step === "upkeep" || step === "draw" || step === "precombat main";
  scene.stage.turnOf(early ? opponentOf(player) : player);
  scene.stage.advance(step === "untap" ? "upkeep" : step, player, true);
}

function provoke(scene: Scene): void {
  const { stage, pattern } = scene;
  const player = playerOf(scene);
  const atSubject = (spell: keyof typeof SPELLS, hostile: boolean): void => {
    const { id, owner } = subjectOf(scene, pattern.object);
    cast(scene, spell, hostile ? opponentOf(owner) : owner, id);
  };
  switch (pattern.event) {
    case "move":
      provokeMove(scene);
      break;
    case "destroy":
      destroy(scene, subjectOf(scene, pattern.object));
      break;
    case "cast":
      castSuiting(scene, "stack");
      break;
    case "damage":
      provokeDamage(scene);
      break;
    case "attack":
    case "block":
    case "blocked":
    case "unblocked":
      provokeCombat(scene);
      break;
    case "step":
      provokeStep(scene);
      break;
    case "draw":
      cast(scene, "draw", player);
      break;
    case "gain life":
      cast(scene, "gainLife", player);
      break;
    case "lose life":
      cast(scene, "burn", opponentOf(player), player);
      break;
    case "mill":
      cast(scene, "mill", opponentOf(player), player);
      break;
    case "create":
      cast(scene, pattern.object?.subtypes?.includes("Treasure") ? "treasure" : "tokens", player);
      break;
    case "add counters":
      atSubject(pattern.counter === "-1/-1" ? "minusCounter" : "plusCounter", pattern.counter === "-1/-1");
      break;
    case "target":
      atSubject("pump", pattern.source?.controller !== "you");
      break;
    case "tap":
      atSubject("tap", true);
      break;
    case "mana":
    case "activate": {
      const worker = pattern.event === "activate" && stage.role(stage.props.named(WORKERS.activates));
      const source = worker
        ? stage.place(worker, player, "battlefield")
        : subjectOf(scene, { types: ["land"], ...pattern.object });
      activationsOf(source)[0]?.begin(stage, source.owner);
      break;
    }
    case "action":
      if (pattern.name === "scry" || pattern.name === "proliferate") {
        cast(scene, pattern.name, player);
        return;
      }
      if (pattern.name?.startsWith("search") || pattern.name === "shuffle") {
        cast(scene, "search", player);
        return;
      }
      throw new NoProp();
    default:
      throw new NoProp();
  }
}

/** The event that shows a change to the rules at work, on the objects or players that it applies to. */
const SHOWN_BY: Partial<Record<RuleChange["rule"], EventPattern>> = {
  "can't attack": { event: "attack" },
  "attack cost": { event: "attack" },
  "can't block": { event: "block" },
  "can't be blocked": { event: "blocked" },
  "assigns by toughness": { event: "attack" },
  "can't be cast": { event: "cast" },
  "costs more": { event: "cast" },
  "costs less": { event: "cast" },
  "costs at least": { event: "cast" },
  "alternative cost": { event: "cast" },
  "spell limit": { event: "cast", nth: 2 },
  "can't gain life": { event: "gain life" },
  "life can't change": { event: "lose life" },
  "draw limit": { event: "draw" },
  "can't search": { event: "action", name: "search" },
  "doesn't untap": { event: "step", step: "untap" },
};

const SHOWN_BY_KEYWORD: Partial<Record<KeywordName, EventPattern>> = {
  indestructible: { event: "destroy" },
  hexproof: { event: "destroy" },
  shroud: { event: "destroy" },
  deathtouch: { event: "blocked" },
  trample: { event: "blocked" },
  "first strike": { event: "blocked" },
  "double strike": { event: "attack" },
  lifelink: { event: "attack" },
  infect: { event: "attack" },
};

/** The events that the ability waits for, or that would show it at work. */
function patternsOf(ability: Ability): EventPattern[] {
  if (ability.kind === "replacement") return [ability.on];
  if (ability.kind === "triggered" && "chapters" in ability.trigger)
    return ability.trigger.chapters.includes(2) ? [{ event: "step", step: "precombat main", player: "you" }] : [];
  if (ability.kind === "triggered") return "on" in ability.trigger ? [...ability.trigger.on] : [];
  const affects = ability.kind === "static" ? ability.affects : "self";
  const isPlayers = affects === "you" || affects === "each player" || affects === "each opponent";
  const object = typeof affects === "object" && affects.ref === "all" ? affects.filter : { is: affects };
  const keywords = partsOf("ability", ability, "ability").flatMap((one) => (one.kind === "keyword" ? one.keyword : []));
  const rules = partsOf("ability", ability, "change").flatMap((change) =>
    change.change === "rule" ? change.rule : [],
  );
  if ((ability.kind !== "static" && ability.kind !== "keyword") || ("zone" in ability && ability.zone)) return [];
  return [
    ...rules.flatMap((rule) => SHOWN_BY[rule] ?? []),
    ...keywords.flatMap((one) => SHOWN_BY_KEYWORD[one] ?? []),
  ].map((pattern) => (isPlayers ? { ...pattern, player: affects } : { ...pattern, object }));
}

/** A use for each event that one of the card's abilities waits for, other than the card's own arrival. */
export function provocationsOf(role: Role): Use[] {
  const [face] = role.card.faces;
  return printedCharacteristics(face, ALICE).abilities.flatMap((instance) => {
    const { ability } = instance;
    const zone = zoneOf(instance, isPermanentCard(face));
    if (zone === "stack") return [];
    return patternsOf(ability)
      .filter((pattern) => !isOwnArrival(pattern))
      .map((pattern): Use => {
        const { object, to, event } = pattern;
        const isThere = object && !object.is && to !== "battlefield" && event !== "cast" && event !== "create";
        const targets = (ability.kind === "triggered" && ability.targets) || [];
        return {
          kind: "provoked",
          role,
          zone,
          abilities: [ability],
          aims: isThere ? [{ objects: { ...object, zone: "battlefield" } }] : [],
          instant: false,
          begin(stage, side, aim): Aim | undefined {
            const self = stage.place(role, side, zone);
            provoke({ stage, self, pattern, aim });
            const wanted = targets.flatMap(({ objects: filter, players }) =>
              filter && !players ? needsOf({ kind: "static", affects: { ref: "all", filter }, changes: [] }) : [],
            );
            stage.furnish(role, [...(ability.kind === "static" ? [] : needsOf(ability)), ...wanted], side);
            return aim;
          },
        };
      });
  });
}
