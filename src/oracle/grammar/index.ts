/** The whole grammar. */

import { oneOf } from "../parser/combinators.ts";
import type { Grammar } from "../parser/grammar.ts";
import { cost } from "./abilities/cost.ts";
import { trigger } from "./abilities/events/index.ts";
import { keywords, quoted } from "./abilities/keywords.ts";
import { ability } from "./abilities/line.ts";
import { replacement } from "./abilities/replacements/index.ts";
import { exceptions } from "./changes/exceptions.ts";
import { changes } from "./changes/index.ts";
import { statement } from "./changes/statements.ts";
import { condition } from "./conditions/index.ts";
import { amount, each } from "./nouns/amounts.ts";
import { description } from "./nouns/description.ts";
import { things } from "./nouns/things.ts";
import { ONE_OFF_ABILITIES } from "./one-offs/abilities.ts";
import { ALLEGIANCE_CARDS } from "./one-offs/cards/allegiance.ts";
import { ARRIVAL_CARDS } from "./one-offs/cards/arrivals.ts";
import { ATTACK_CARDS } from "./one-offs/cards/attacks.ts";
import { BARGAIN_CARDS } from "./one-offs/cards/bargains.ts";
import { BURN_CARDS } from "./one-offs/cards/burn.ts";
import { COMBAT_CARDS } from "./one-offs/cards/combat.ts";
import { COMBAT_TRICK_CARDS } from "./one-offs/cards/combat-tricks.ts";
import { CONDITIONAL_CARDS } from "./one-offs/cards/conditional-boons.ts";
import { CONTROL_CARDS } from "./one-offs/cards/control.ts";
import { COPY_CARDS } from "./one-offs/cards/copies.ts";
import { COST_CARDS } from "./one-offs/cards/costs.ts";
import { DAMAGE_CARDS } from "./one-offs/cards/damage.ts";
import { DEFLECTION_CARDS } from "./one-offs/cards/deflection.ts";
import { DEPARTURE_CARDS } from "./one-offs/cards/departures.ts";
import { DETOUR_CARDS } from "./one-offs/cards/detours.ts";
import { DIGGING_CARDS } from "./one-offs/cards/digging.ts";
import { ENTERING_CARDS } from "./one-offs/cards/entering.ts";
import { EXILE_CARDS } from "./one-offs/cards/exile.ts";
import { FREE_CASTING_CARDS } from "./one-offs/cards/free-casting.ts";
import { GRAVEYARD_CARDS } from "./one-offs/cards/graveyards.ts";
import { GROWTH_CARDS } from "./one-offs/cards/growth.ts";
import { HAND_AND_LIFE_CARDS } from "./one-offs/cards/hands-and-life.ts";
import { HARM_CARDS } from "./one-offs/cards/harm.ts";
import { HOLD_CARDS } from "./one-offs/cards/holds.ts";
import { LIBRARY_CARDS } from "./one-offs/cards/libraries.ts";
import { LINKED_CARDS } from "./one-offs/cards/linked-cards.ts";
import { ZONE_PLAY_CARDS } from "./one-offs/cards/other-zones.ts";
import { PERMANENT_CARDS } from "./one-offs/cards/permanents.ts";
import { PERMISSION_CARDS } from "./one-offs/cards/permissions.ts";
import { PLAYER_CARDS } from "./one-offs/cards/players.ts";
import { PRICE_CARDS } from "./one-offs/cards/prices.ts";
import { RECURSION_CARDS } from "./one-offs/cards/recursion.ts";
import { REMEMBERED_CHOICE_CARDS } from "./one-offs/cards/remembered-choices.ts";
import { REMOVAL_CARDS } from "./one-offs/cards/removal.ts";
import { RESHAPING_CARDS } from "./one-offs/cards/reshaping.ts";
import { RESTRICTION_CARDS } from "./one-offs/cards/restrictions.ts";
import { SEARCHING_CARDS } from "./one-offs/cards/searching.ts";
import { SHIELD_CARDS } from "./one-offs/cards/shields.ts";
import { SIZED_BURN_CARDS } from "./one-offs/cards/sized-burn.ts";
import { SPELLCRAFT_CARDS } from "./one-offs/cards/spellcraft.ts";
import { SPELL_CARDS } from "./one-offs/cards/spells.ts";
import { SPOT_REMOVAL_CARDS } from "./one-offs/cards/spot-removal.ts";
import { STACK_CARDS } from "./one-offs/cards/stack.ts";
import { SUMMONING_CARDS } from "./one-offs/cards/summoning.ts";
import { SWEEPING_CARDS } from "./one-offs/cards/sweepers.ts";
import { TALLY_CARDS } from "./one-offs/cards/tallies.ts";
import { TINKERING_CARDS } from "./one-offs/cards/tinkering.ts";
import { TOKEN_MAKING_CARDS } from "./one-offs/cards/token-makers.ts";
import { TOKEN_CARDS } from "./one-offs/cards/tokens.ts";
import { TOP_OF_LIBRARY_CARDS } from "./one-offs/cards/top-cards.ts";
import { TUTOR_CARDS } from "./one-offs/cards/tutors.ts";
import { UPKEEP_CARDS } from "./one-offs/cards/upkeeps.ts";
import { WHOLE_TABLE_CARDS } from "./one-offs/cards/whole-table.ts";
import { ONE_OFF_REPLACEMENTS, ONE_OFF_TRIGGERS } from "./one-offs/events.ts";
import { ONE_OFF_AMENDMENTS, ONE_OFF_AMOUNTS, ONE_OFF_CLAUSES, ONE_OFF_CONDITIONS } from "./one-offs/instructions.ts";
import { likewise, writtenOut } from "./one-offs/written-out.ts";
import { afterthought } from "./sentences/afterthoughts.ts";
import { amendment } from "./sentences/amendments.ts";
import { body } from "./sentences/body.ts";
import { clauses } from "./sentences/joined-clauses.ts";

const WRITTEN_TEXTS = [
  ...LIBRARY_CARDS,
  ...ATTACK_CARDS,
  ...DEPARTURE_CARDS,
  ...ENTERING_CARDS,
  ...UPKEEP_CARDS,
  ...EXILE_CARDS,
  ...PLAYER_CARDS,
  ...COMBAT_CARDS,
  ...TOKEN_CARDS,
  ...GRAVEYARD_CARDS,
  ...TOP_OF_LIBRARY_CARDS,
  ...DAMAGE_CARDS,
  ...TOKEN_MAKING_CARDS,
  ...STACK_CARDS,
  ...CONTROL_CARDS,
  ...PERMISSION_CARDS,
  ...PERMANENT_CARDS,
  ...HARM_CARDS,
  ...COMBAT_TRICK_CARDS,
  ...SPELLCRAFT_CARDS,
  ...SUMMONING_CARDS,
  ...HAND_AND_LIFE_CARDS,
  ...BARGAIN_CARDS,
  ...TINKERING_CARDS,
  ...RESHAPING_CARDS,
  ...HOLD_CARDS,
  ...SPOT_REMOVAL_CARDS,
  ...SWEEPING_CARDS,
  ...DEFLECTION_CARDS,
  ...SIZED_BURN_CARDS,
  ...BURN_CARDS,
  ...TUTOR_CARDS,
  ...DIGGING_CARDS,
  ...RECURSION_CARDS,
  ...SPELL_CARDS,
  ...COST_CARDS,
  ...REMEMBERED_CHOICE_CARDS,
  ...ZONE_PLAY_CARDS,
  ...SHIELD_CARDS,
  ...ARRIVAL_CARDS,
  ...CONDITIONAL_CARDS,
  ...PRICE_CARDS,
  ...RESTRICTION_CARDS,
  ...LINKED_CARDS,
  ...DETOUR_CARDS,
  ...FREE_CASTING_CARDS,
  ...SEARCHING_CARDS,
  ...REMOVAL_CARDS,
  ...COPY_CARDS,
  ...TALLY_CARDS,
  ...WHOLE_TABLE_CARDS,
  ...GROWTH_CARDS,
  ...ALLEGIANCE_CARDS,
];

/** The cards that share a line with one of those, and mean the same by it. */
const SHARED_LINES = {
  "Dazzling Sphinx": "0z69ejl",
  "Deem Inferior": "00rhp9z",
  Jihad: "1gelpnk",
  "Magus of the Chains": "18mlsxl",
  "Soul Foundry": "0bi7syw",
  "Tidal Influence": "17mgbr4",
  "Torgaar, Famine Incarnate": "1yorcyp",
};

const WRITTEN_OUT = writtenOut([
  ...WRITTEN_TEXTS,
  ...Object.entries(SHARED_LINES).map(([card, hash]) => likewise(card, hash, WRITTEN_TEXTS)),
]);

export const grammar: Grammar = {
  ability: oneOf(WRITTEN_OUT.line, ONE_OFF_ABILITIES, ability),
  quoted,
  keywords,
  cost,
  trigger: oneOf(ONE_OFF_TRIGGERS, trigger),
  condition: oneOf(ONE_OFF_CONDITIONS, condition),
  changes,
  exceptions,
  statement,
  replacement: oneOf(ONE_OFF_REPLACEMENTS, replacement),
  description,
  thing: things,
  amount: oneOf(ONE_OFF_AMOUNTS, amount),
  each,
  clauses: oneOf(ONE_OFF_CLAUSES, clauses),
  amendment: oneOf(ONE_OFF_AMENDMENTS, amendment, afterthought),
  body: oneOf(WRITTEN_OUT.body, body),
};
