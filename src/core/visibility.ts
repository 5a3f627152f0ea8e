/** Who may look at a card. */

import { partsOf } from "../cards/visit.ts";
import { has } from "./characteristics.ts";
import { currentOrLastKnown, owned } from "./information.ts";
import { areOpponents, isActive } from "./players.ts";
import { Unsupported } from "./refusal.ts";
import type { GameObject, ObjectId, PlayerId } from "./state.ts";
import type { View } from "./view.ts";
import { whoLooksIsUnknown } from "./wording/setup.ts";

/** 406.3: nobody may look at a card that is exiled face down, unless what exiled it lets them. */
function mayLookInExile(view: View, player: PlayerId, object: GameObject): boolean {
  // 702.143a.
  if (object.marks.foretold !== undefined) return object.owner === player;
  if (object.exiledBy === undefined) return false;
  const { object: source, characteristics } = currentOrLastKnown(view, object.exiledBy);
  // 702.75a.
  if (has(characteristics, "hideaway")) return characteristics.controller === player || source.controller === player;
  const shown = partsOf("card", source.card, "effect").some(({ do: verb }) => /^(look|reveal|search)$/.test(verb));
  if (!shown && view.rulesOn(object.id, "may play").length === 0) return false;
  throw new Unsupported(whoLooksIsUnknown(view, source.id));
}

function mayLookInOwnRight(view: View, player: PlayerId, id: ObjectId): boolean {
  const { object, characteristics } = currentOrLastKnown(view, id);
  const { owner, zone } = object;
  // 402.3, 810.5.
  if (zone === "hand")
    return !areOpponents(view.state, owner, player) || view.rulesOn(owner, "reveals hand").length > 0;
  // 401.2, 401.5.
  if (zone === "library")
    return (
      owned(view.state, owner, zone).at(-1) === id &&
      (view.rulesOn(owner, "reveals top card").length > 0 ||
        (owner === player && view.rulesOn(owner, "sees top card").length > 0))
    );
  // 400.2.
  if (!object.faceDown) return true;
  // 708.5.
  return zone === "exile" ? mayLookInExile(view, player, object) : characteristics.controller === player;
}

/** 724.4: a player who controls another also sees what that player does. */
export function mayLookAt(view: View, player: PlayerId, id: ObjectId): boolean {
  const { state } = view;
  return state.players.some((_, seat) => {
    const eyes = seat as PlayerId;
    const shared = eyes === player || (state.turn.controller === player && isActive(state, eyes));
    return shared && mayLookInOwnRight(view, eyes, id);
  });
}
