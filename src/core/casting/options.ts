/** The abilities that offer other ways to cast one face of a card, printed or granted. */

import type { Payment } from "../../cards/index.ts";
import { MARKED_OPTIONS } from "../../cards/keywords/casting.ts";
import { expandKeyword } from "../../cards/keywords/expand.ts";
import { type AbilityInstanceOf, abilitiesOf, printedCharacteristics } from "../characteristics.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown } from "../information.ts";
import { keywordKey } from "../query/payments.ts";
import type {
  AbilityInstance,
  Announced,
  AppliedChange,
  GameObject,
  ObjectInformation,
  PaymentMade,
  PlayerId,
  State,
} from "../state.ts";
import { View } from "../view.ts";
import { NOTHING_ANNOUNCED } from "./announce.ts";

export type OwnOption = AbilityInstanceOf<"cast option"> & {
  /** Set if an effect gives the option to the card in its present zone, and not to the spell that the card becomes. */
  readonly lent?: boolean;
};

const MARKED = MARKED_OPTIONS.map((ability): OwnOption => ({ ability, key: `${ability.name}.0` }));

/** 702.143c: a foretold card makes a foretold spell, whichever cost is paid for it. */
const FORETOLD: PaymentMade = { name: "foretell", key: "", granted: false, times: 1 };

function grantsOption(change: AppliedChange): boolean {
  return (
    change.change === "gain" &&
    change.abilities.some((ability) =>
      (ability.kind === "keyword" ? expandKeyword(ability) : [ability]).some(({ kind }) => kind === "cast option"),
    )
  );
}

/** The options that effects would grant to the card, were it changed like this. */
function grantedIf(
  { state }: Game,
  object: GameObject,
  change: Partial<GameObject>,
  more: Partial<State> = {},
): OwnOption[] {
  const objects = state.objects.with(object.id, { ...object, ...change });
  const { characteristics } = currentOrLastKnown(View.of({ ...state, objects, ...more, layerInputs: {} }), object.id);
  return abilitiesOf(characteristics, "cast option").filter(({ granted }) => granted !== undefined);
}

/**
 * 601.2b: the casting options that effects would grant to the spell. Effects on the card alone don't follow it to the
 * stack.
 */
function grantedOnStack(game: Game, player: PlayerId, object: GameObject, face: number): OwnOption[] {
  const { zones, changes } = game.state;
  const { id, zone: from } = object;
  if (from === "outside") return [];
  const announced = { ...NOTHING_ANNOUNCED, from, by: player };
  const spell = { zone: "stack", face, controller: player, faceDown: undefined, announced } as const;
  return grantedIf(game, object, spell, {
    zones: { ...zones, [from]: zones[from].filter((other) => other !== id), stack: [...zones.stack, id] },
    changes: changes.filter(({ affects }) => !("fixed" in affects && affects.fixed.includes(id))),
  });
}

/**
 * 601.3e: an effect that grants a casting option looks at the face being cast, and not at the card as it is in its
 * zone.
 */
export function castOptionsOf(
  game: Game,
  player: PlayerId,
  { object, characteristics }: ObjectInformation,
  face: number,
): OwnOption[] {
  const definition = object.card.faces[face];
  const printed =
    definition && !characteristics.lostPrintedAbilities
      ? abilitiesOf(printedCharacteristics(definition, player), "cast option")
      : [];
  const own = [...printed, ...(object.zone === "exile" ? MARKED : [])];
  const granting = [...game.view.working("static").map(({ instance }) => instance.ability), ...game.state.changes];
  if (!granting.some(({ changes }) => changes.some(grantsOption))) return own;
  const toCard = grantedIf(game, object, { face });
  const toSpell = game.state.firstReleaseQuestions ? [] : grantedOnStack(game, player, object, face);
  const isIn = (list: readonly OwnOption[], { key }: OwnOption): boolean => list.some((other) => other.key === key);
  return [
    ...own,
    ...toCard.map((option) => ({ ...option, lent: !isIn(toSpell, option) })),
    ...toSpell.filter((option) => !isIn(toCard, option) && (option.ability.from ?? "hand") === "hand"),
  ];
}

/** What a spell remembers of the abilities by which it was cast. */
export function recordOfOptions(
  card: GameObject,
  options: readonly OwnOption[],
): Pick<Announced, "payments" | "castWith" | "afterwards"> {
  const lent = options.findLast((option) => option.lent);
  return {
    payments: [
      ...options.map((option) => paymentFor(option, option.ability.name, 1)),
      ...(card.marks.foretold === undefined ? [] : [FORETOLD]),
    ],
    castWith: lent?.from && { ability: lent.from, key: keywordKey(lent.key) },
    afterwards: options.at(-1)?.ability.afterwards,
  };
}

export function paymentFor({ key, granted }: AbilityInstance, name: Payment, times: number): PaymentMade {
  return { name, key: keywordKey(key), granted: granted !== undefined, times };
}
