/** Uses that take more than one play: a card is used, and then what it has made possible is tried. */

import type { Ability, EventPattern } from "../../cards/index.ts";
import { mentions, partsOf } from "../../cards/visit.ts";
import { isA, isPermanentCard } from "../../core/characteristics.ts";
import type { PlayerId } from "../../core/state.ts";
import { termsIn } from "../../staging/terms.ts";
import { type Aim, MADE_TOKEN, opponentOf, pieceOf, type Role } from "../staging.ts";
import { attackOf, fight } from "./combat.ts";
import { CREATURE, zonesOf } from "./needs.ts";
import { letsPlay, occasionsAfter } from "./occasions.ts";
import { activationsOf, castsOf, copies, needsOfUse, type Use, useProp } from "./plays.ts";
import { WORKERS } from "./props.ts";
import { provoke } from "./provocations.ts";
import { abilitiesOfCard, NoProp, type Stage } from "./stage.ts";

type Step = (stage: Stage, side: PlayerId, hit: Aim | undefined) => void;

/** The use, resolved, and then one step more. */
function followed(use: Use, step: Step): Use {
  return {
    ...use,
    kind: "provoked",
    instant: false,
    extended: true,
    begin(stage, side, aim): Aim | undefined {
      const hit = use.begin(stage, side, aim);
      stage.resolveAll();
      step(stage, side, hit);
      return hit;
    },
  };
}

/** The step that a delayed trigger of the abilities waits for. */
function awaitedStep(abilities: readonly Ability[]): EventPattern | undefined {
  return partsOf("abilities", abilities, "effect")
    .flatMap((effect) => (effect.do === "delay" && "on" in effect.trigger ? effect.trigger.on : []))
    .find(({ step }) => step === "end" || step === "upkeep" || step === "precombat main");
}

/** Plays on to the step that a delayed trigger of the use waits for, if there is one, and leaves it on the stack. */
export function awaitDelayed(stage: Stage, { abilities }: Use, side: PlayerId): void {
  const { step, player } = awaitedStep(abilities) ?? {};
  if (step === "end" && termsIn("abilities", abilities).includes("do: extra turn")) stage.advance("upkeep", side);
  if (step && step !== "untap") stage.advance(step, player === "you" ? side : undefined, true);
}

function castEnabled(stage: Stage, side: PlayerId, hit: Aim | undefined): void {
  const card =
    pieceOf(stage, hit) ??
    stage.pieces.findLast(({ zone, owner }) => zone !== "battlefield" && zone !== "hand" && owner === side);
  if (!card || card.zone === "battlefield") throw new NoProp();
  useProp(stage, card, side);
}

/** The opponent attacks with another creature, and leaves the goaded one at home. */
function attackWhileGoaded(stage: Stage, side: PlayerId, hit: Aim | undefined): void {
  const foe = opponentOf(side);
  const goaded = hit ?? stage.fit(CREATURE, foe, "battlefield").id;
  fight(stage, stage.fit(CREATURE, foe, "battlefield", [goaded]).id, foe);
}

/** A token copy with haste attacks. */
export function hastyCopies(use: Use): Use[] {
  if (!copies(use) || !termsIn("abilities", use.abilities).includes("keyword: haste")) return [];
  return [followed(use, (stage, side) => fight(stage, MADE_TOKEN, side))];
}

/** What a spell or ability leaves behind is put to the test: a shield is struck, a permission or a kind of mana used. */
function aftermaths(use: Use): Use[] {
  const effects = partsOf("abilities", use.abilities, "effect");
  const shown = effects
    .flatMap(occasionsAfter)
    .slice(0, 3)
    .map(
      (pattern): Step =>
        (stage, side, hit) => {
          const self = pieceOf(stage, use.role.id);
          if (self)
            provoke({ stage, self: { ...self, owner: side }, pattern, aim: typeof hit === "string" ? hit : undefined });
        },
    );
  const enables = effects.some((effect) => effect.do === "apply" && effect.changes.some(letsPlay));
  const spends = effects.flatMap((effect): Step[] => {
    const filter =
      effect.do === "add mana" &&
      (effect.uncounterable || effect.rider) &&
      (effect.only?.spells ?? effect.rider?.spell ?? {});
    return filter ? [(stage, side) => useProp(stage, stage.prop(filter, side, "stack"), side)] : [];
  });
  const waits: Step[] = awaitedStep(use.abilities) ? [(stage, side) => awaitDelayed(stage, use, side)] : [];
  const goads = effects.some((effect) => effect.do === "action" && effect.action === "goad") ? [attackWhileGoaded] : [];
  return [...shown, ...(enables ? [castEnabled] : []), ...spends, ...waits, ...goads].map((step) =>
    followed(use, step),
  );
}

/** A permanent that targets a spell as it enters is cast in response to one. */
function answering(cast: Use): Use {
  const filter = cast.aims[0]?.objects;
  if (!filter || !cast.instant || !zonesOf(filter).includes("stack")) return cast;
  const begin: Use["begin"] = (stage, side) => {
    useProp(stage, stage.prop(filter, opponentOf(side), "stack"), opponentOf(side));
    return cast.begin(stage, side);
  };
  return { ...cast, begin };
}

/** An ability that works on what the card exiled as it entered. */
export function imprinted(role: Role, use: Use): Use[] {
  const [cast] = castsOf(role);
  if (
    !cast ||
    use.zone !== "battlefield" ||
    (use.kind !== "provoked" && isA(role.card.faces[0], "creature")) ||
    !mentions("abilities", use.abilities, "exiled with self")
  )
    return [];
  return [
    {
      ...followed(answering(cast), (stage, side) => use.begin(stage, side)),
      abilities: [...cast.abilities, ...use.abilities],
    },
  ];
}

/** The card's last time counter comes off, and it is cast. */
function suspended(role: Role): Use[] {
  const all = abilitiesOfCard(role.card);
  if (!all.some((ability) => ability.kind === "keyword" && ability.keyword === "suspend")) return [];
  const abilities = all.filter(({ kind }) => kind === "spell");
  const until =
    (resolved: number): Use["begin"] =>
    (stage, side) => {
      stage.turnOf(opponentOf(side));
      stage.place(role, side, "exile", { counters: { time: 1 } });
      stage.furnish(role, needsOfUse({ abilities }), side);
      stage.advance("upkeep", side, true);
      for (let count = 0; count < resolved; count += 1) stage.moves.push({ do: "resolve" });
      return undefined;
    };
  const use = { role, zone: "exile", abilities, aims: [], instant: false } as const;
  // The second use stops before the card is cast, so that a player can respond to its trigger.
  return [
    { ...use, kind: "spell", begin: until(2) },
    { ...use, kind: "provoked", extended: true, begin: until(1) },
  ];
}

/** A use in which a prop shows the card's work. */
function showing(role: Role, ability: Ability, show: (stage: Stage, side: PlayerId) => void): Use {
  const begin: Use["begin"] = (stage, side) => {
    stage.place(role, side, "battlefield");
    show(stage, side);
    return undefined;
  };
  return {
    kind: "provoked",
    role,
    zone: "battlefield",
    abilities: [ability],
    aims: [],
    instant: false,
    extended: true,
    begin,
  };
}

/** Has a prop's ability trigger on the event. */
function setOffProp(stage: Stage, { event, to }: EventPattern, side: PlayerId): void {
  const job = event === "attack" ? "attacks" : to === "graveyard" ? "dies" : "enters";
  const worker = stage.role(stage.props.named(WORKERS[job]));
  if (job === "enters") useProp(stage, worker, side);
  else if (job === "attacks") attackOf(worker).begin(stage, side);
  else
    useProp(
      stage,
      stage.role(stage.props.spell("destroyCreature")),
      opponentOf(side),
      stage.place(worker, side, "battlefield").id,
    );
}

/** A permanent makes other cards' abilities trigger again, or lets them be cast at any time. */
function boons(role: Role): Use[] {
  return abilitiesOfCard(role.card).flatMap((ability) => {
    if (
      ability.kind !== "static" ||
      ability.zone ||
      typeof ability.affects === "string" ||
      ability.affects.ref !== "all"
    )
      return [];
    const { filter } = ability.affects;
    return ability.changes.flatMap((change): Use[] => {
      if (change.change !== "rule") return [];
      if (change.rule === "triggers again")
        return [showing(role, ability, (stage, side) => setOffProp(stage, change.on?.[0] ?? { event: "move" }, side))];
      const early = (stage: Stage, side: PlayerId): void =>
        stage.outOfTurn(side, () =>
          useProp(
            stage,
            stage.prop({ ...filter, noneOf: [...(filter.noneOf ?? []), { types: ["instant"] }] }, side, "stack"),
            side,
          ),
        );
      return change.rule === "as though flash" ? [showing(role, ability, early)] : [];
    });
  });
}

/** A permanent lets more lands be played, and all that are allowed are. */
function landRuns(role: Role): Use[] {
  const run = (stage: Stage, side: PlayerId): void => {
    for (let count = stage.landPlays(side); count > 0; count -= 1) {
      useProp(stage, stage.prop({ types: ["land"] }, side, "battlefield"), side);
      stage.resolveAll();
    }
  };
  return abilitiesOfCard(role.card).flatMap((ability) =>
    ability.kind === "static" && termsIn("ability", ability).includes("rule: extra lands")
      ? [showing(role, ability, run)]
      : [],
  );
}

/** A Saga's chapter gives it an ability, which is then activated. */
function chapterGifts(role: Role): Use[] {
  return abilitiesOfCard(role.card).flatMap((ability) => {
    if (ability.kind !== "triggered" || !("chapters" in ability.trigger)) return [];
    const lore = (ability.trigger.chapters[0] ?? 1) - 1;
    const gifts = ability.effects
      .flatMap((effect) => (effect.do === "apply" && effect.to === "self" ? effect.changes : []))
      .flatMap((change) => (change.change === "gain" ? change.abilities : []))
      .filter((gift) => gift.kind === "activated");
    if (lore === 0 || gifts.length === 0) return [];
    return activationsOf(role, gifts).map((use): Use => {
      const begin: Use["begin"] = (stage, side, aim) => {
        stage.turnOf(opponentOf(side));
        stage.place(role, side, "battlefield", { counters: { lore } });
        stage.advance("precombat main", side, true);
        stage.resolveAll();
        return use.begin(stage, side, aim);
      };
      return { ...use, setting: { counters: { lore } }, instant: false, begin };
    });
  });
}

/** A token of the kind that a permanent makes is used. */
function tokenUses(role: Role): Use[] {
  return abilitiesOfCard(role.card)
    .flatMap((ability) => {
      const [name] = partsOf("ability", ability, "token").flatMap((token) =>
        token.token === "predefined" ? [token.name] : [],
      );
      const spend = (stage: Stage, side: PlayerId): void => {
        const token = stage.add({ subtypes: [name ?? ""] }, side, "battlefield");
        const [use] = activationsOf(token);
        if (!use) throw new NoProp();
        use.begin(stage, side);
      };
      return name && isPermanentCard(role.card.faces[0]) ? [showing(role, ability, spend)] : [];
    })
    .slice(0, 1);
}

/** A spell with storm is cast after another. */
function storming(use: Use): Use[] {
  if (!use.abilities.some((one) => one.kind === "triggered" && one.name === "storm")) return [];
  const begin: Use["begin"] = (stage, side, aim) => {
    useProp(stage, stage.role(stage.props.spell("gainLife")), side);
    stage.resolveAll();
    return use.begin(stage, side, aim);
  };
  return [{ ...use, begin }];
}

export function sequelsOf(role: Role, plays: readonly Use[]): Use[] {
  return [
    ...suspended(role),
    ...boons(role),
    ...landRuns(role),
    ...chapterGifts(role),
    ...tokenUses(role),
    ...plays.flatMap(storming),
    ...plays.flatMap((use) => [
      ...aftermaths(use),
      ...(use.kind === "ability" || use.kind === "mana" ? imprinted(role, use) : []),
    ]),
  ];
}
