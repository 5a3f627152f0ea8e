/** Has props bring about what a card's triggered, replacement and static abilities wait for. */

import type { EventPattern, Filter } from "../../cards/index.ts";
import { isA, isPermanentCard, printedCharacteristics } from "../../core/characteristics.ts";
import type { PlayerId } from "../../core/state.ts";
import { flattened, looksSuited, suits } from "../../staging/filters.ts";
import { isOwnArrival, zoneOf } from "../../staging/mentions.ts";
import { termsIn, usesAny } from "../../staging/terms.ts";
import {
  type Aim,
  ALICE,
  MADE_TOKEN,
  opponentOf,
  type Piece,
  pieceOf,
  type Role,
  type StartingZone,
} from "../staging.ts";
import { fight } from "./combat.ts";
import { CREATURE, needsOf, targetsAsNeeds, whoseAre, whoseIs } from "./needs.ts";
import { occasionsOf } from "./occasions.ts";
import { activationsOf, type Use, useProp } from "./plays.ts";
import { type SPELLS, WORKERS } from "./props.ts";
import { NoProp, type Stage, sideFor } from "./stage.ts";

/** One pattern being brought about for one card. */
interface Scene {
  readonly stage: Stage;
  readonly self: Piece;
  readonly pattern: EventPattern;
  /** What it should happen to, in place of a prop. */
  readonly aim: Aim | undefined;
}

function cast({ stage }: Scene, spell: keyof typeof SPELLS, by: PlayerId, at?: Aim): void {
  useProp(stage, stage.role(stage.props.spell(spell)), by, at);
}

function playerOf({ self, pattern }: Scene, otherwise: PlayerId = self.owner): PlayerId {
  const { player, object } = pattern;
  return sideFor(player || !object ? whoseIs(player) : whoseAre(object), self.owner, otherwise);
}

/** The card that the filter stands for: the card itself, its host, what is aimed at, or a prop. */
function subjectOf(scene: Scene, filter: Filter = CREATURE, zone: StartingZone = "battlefield"): Piece {
  const { stage, self, aim } = scene;
  const { is } = flattened(filter);
  const given = pieceOf(stage, is === "attached" ? self.attachedTo : is === "self" ? self.id : aim);
  const owner = sideFor(whoseAre(filter), self.owner);
  // A token isn't set up, so a prop that is never placed stands for it.
  if (!given && aim === MADE_TOKEN) return { ...stage.prop(CREATURE, owner, zone), id: aim, owner, zone };
  return given ?? stage.fit(filter, owner, zone);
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
    const role = stage.prop(pattern.object ?? {}, side, pattern.object?.types?.includes("land") ? "battlefield" : zone);
    const { castFrom = "hand" } = flattened(pattern.object ?? {});
    if (castFrom !== "stack" && castFrom !== "battlefield") stage.place(role, side, castFrom);
    useProp(stage, role, side, pattern.object?.targeting === "self" ? scene.self.id : undefined);
  }
}

function provokeMove(scene: Scene): void {
  const { stage, self, pattern } = scene;
  const { from, to, how, object } = pattern;
  const own = object?.is === "self";
  const player = playerOf(scene);
  if (how === "discard" || from === "hand" || (self.zone === "hand" && own)) {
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
    if (how === "sacrifice" && pattern.causedBy) {
      cast(scene, "edict", opponentOf(subject.owner), subject.owner);
    } else if (how === "sacrifice") {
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
  const burn = stage.props.spell("burn");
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
  if (step === "cleanup") {
    scene.stage.turnOf(player);
    scene.stage.start.laden = player;
    scene.stage.endTurn(player);
    return;
  }
  const { object } = scene.pattern;
  const isHeld = ({ id, card }: Piece): boolean =>
    id !== scene.self.id &&
    !card.faces[0].abilities.some(
      (one) => one.kind === "static" && termsIn("ability", one).includes("status: tapped"),
    ) &&
    (scene.stage.pieces.some(({ attachedTo }) => attachedTo === id) ||
      (object !== undefined && !object.is && looksSuited(card.faces[0], object)));
  if (step === "untap") scene.stage.tapAll(isHeld);
  if (step === "untap")
    for (let count = 0; count < 3; count += 1)
      scene.stage.add(
        { types: ["land"], ...scene.pattern.object },
        whoseAre(scene.pattern.object ?? {}) === "mine" ? scene.self.owner : player,
        "battlefield",
        { tapped: true },
      );
  const early = step === "untap" || step === "upkeep" || step === "draw" || step === "precombat main";
  scene.stage.turnOf(early ? opponentOf(player) : player);
  scene.stage.advance(step === "untap" ? "upkeep" : step, player, true);
}

export function provoke(scene: Scene): void {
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
    case "lose game":
    case "lose life":
      cast(scene, "burn", opponentOf(player), player);
      break;
    case "mill":
      cast(scene, "mill", opponentOf(player), player);
      break;
    case "create":
      cast(scene, termsIn("pattern", pattern).includes("subtype: Treasure") ? "treasure" : "tokens", player);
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
        : subjectOf(scene, { ...(!pattern.object?.noneOf && { types: ["land"] }), ...pattern.object });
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

/** A use for each event that one of the card's abilities waits for, other than the card's own arrival. */
export function provocationsOf(role: Role): Use[] {
  const [face] = role.card.faces;
  return printedCharacteristics(face, ALICE).abilities.flatMap((instance) => {
    const { ability } = instance;
    const usual = zoneOf(instance, isPermanentCard(face));
    if (usual === "stack") return [];
    return occasionsOf(ability)
      .filter((pattern) => !isOwnArrival(pattern))
      .flatMap((pattern): Use[] => {
        const { object, to, from, event } = pattern;
        const isThere = object && !object.is && to !== "battlefield" && event !== "cast" && event !== "create";
        const use = (zone: StartingZone, decked = false, occasion = pattern): Use => ({
          kind: "provoked",
          ...(occasion !== pattern && { extended: true }),
          role,
          zone,
          abilities: [ability],
          aims: isThere ? [{ objects: { ...object, zone: "battlefield" } }] : [],
          instant: false,
          begin(stage, side, aim): Aim | undefined {
            // It may have been cast already, from wherever it began.
            const self = { ...stage.place(role, side, zone), zone };
            if (decked) stage.start.decked = side;
            provoke({ stage, self, pattern: occasion, aim });
            if ((ability.kind !== "static" || ability.zone) && !decked)
              stage.furnish(role, [...needsOf(ability), ...targetsAsNeeds(ability)], side);
            return aim ?? firstTarget(stage);
          },
        });
        const isFromAnywhere = object?.is === "self" && to === "graveyard" && !from && usual !== "hand";
        const countsLibrary =
          event === "draw" && "if" in ability && usesAny(termsIn("condition", ability.if), ["in: library"]);
        // What any player can set off is also set off by the opponent.
        const isAnyones =
          ["cast", "draw", "mana", "gain life"].includes(event) &&
          whoseIs(pattern.player) === "either" &&
          whoseAre(object ?? {}) === "either" &&
          !object?.is;
        const theirs =
          isAnyones && ability.kind === "triggered" ? [use(usual, false, { ...pattern, player: "each opponent" })] : [];
        return [
          use(usual),
          ...theirs,
          ...(isFromAnywhere ? [use("hand")] : []),
          ...(countsLibrary ? [use(usual, true)] : []),
        ];
      });
  });
}

function firstTarget({ moves }: Stage): Aim | undefined {
  const last = moves.at(-1);
  return last && "targets" in last ? last.targets?.[0] : undefined;
}
