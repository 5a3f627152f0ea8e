/** The instructions that follow a spell's own: the right half of a fused spell (702.102d), and spliced cards (702.47). */

import type { FaceDefinition, Mode } from "../../cards/index.ts";
import { type Offered, pickMany } from "../ask.ts";
import { keywordsOf } from "../characteristics.ts";
import type { Game } from "../game.ts";
import { currentOrLastKnown, owned } from "../information.ts";
import { Unsupported } from "../refusal.ts";
import { contextOf, type ObjectId, type ObjectInformation, type PlayerId } from "../state.ts";
import * as prompts from "../wording/prompts/casting.ts";
import * as refusals from "../wording/refusals/casting.ts";
import * as story from "../wording/story/casting.ts";

interface AddedText extends Mode {
  /** The spliced card's name, for the story. */
  readonly spliced?: string;
}

function plainText({ name, abilities }: FaceDefinition): Mode {
  const others = abilities.filter(({ kind }) => kind !== "keyword");
  const [text] = others;
  if (text?.kind !== "spell" || text.modes || others.length > 1) throw new Unsupported(refusals.cannotAddText(name));
  return text;
}

function splice(game: Game, player: PlayerId, spell: ObjectInformation): AddedText[] {
  const options = owned(game.state, player, "hand").flatMap((id): Offered<AddedText>[] => {
    const { object, characteristics } = currentOrLastKnown(game.view, id);
    const keyword = keywordsOf(characteristics, "splice").find(({ filter }) =>
      game.query(contextOf(spell)).matches(spell, filter ?? {}),
    );
    return keyword
      ? [
          {
            item: { ...plainText(object.card.faces[0]), cost: keyword.cost, spliced: characteristics.name },
            entity: id,
            label: characteristics.name,
          },
        ]
      : [];
  });
  const prompt = (): string => prompts.whichToSplice(spell.characteristics.name);
  const chosen = pickMany(game, { player, rule: "702.47a", prompt }, options, 0, options.length);
  const names = chosen.flatMap(({ spliced }) => spliced ?? []);
  if (names.length > 0)
    game.log("action", "702.47a", () => story.splices(game.view, player, names, spell.characteristics.name), {
      revealed: { player, names },
    });
  return chosen;
}

export function addedText(game: Game, player: PlayerId, id: ObjectId): Mode[] {
  const spell = currentOrLastKnown(game.view, id);
  const right = spell.object.fused ? spell.object.card.faces.slice(1).map(plainText) : [];
  return [...right, ...splice(game, player, spell)];
}
