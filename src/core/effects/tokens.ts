/** What a token to be created will be. */

import type { CardDefinition, FaceDefinition, TokenSpec } from "../../cards/index.ts";
import { predefinedToken } from "../../cards/keywords/tokens.ts";
import { createObject, simpleCard } from "../events/zones.ts";
import type { Game } from "../game.ts";
import { copiableValues, withExceptions } from "../layers/copiable.ts";
import { withGranter } from "../layers/granter.ts";
import { informationAbout } from "../query/query.ts";
import { isObject, type ObjectId } from "../state.ts";
import { type Acting, pickToRead } from "./objects.ts";

/** 111.4: a token with no name of its own is named after its subtypes. */
export function describedToken(face: FaceDefinition): CardDefinition {
  return simpleCard(face.name ? face : { ...face, name: [...face.subtypes, "Token"].join(" ") });
}

/** One object outside the game for each kind of token, from which the tokens are made. */
export function tokenModels(game: Game, context: Acting, spec: TokenSpec): ObjectId[] {
  const model = (card: CardDefinition, face = 0): ObjectId =>
    createObject(game, { kind: "token", card, face, owner: context.actor });
  if (spec.token === "predefined") return [model(predefinedToken(spec.name))];
  if (spec.token === "described") {
    const query = game.query(context);
    const abilities = spec.face.abilities.map((ability) => withGranter(query, ability));
    const face = abilities.every((ability, at) => ability === spec.face.abilities[at])
      ? spec.face
      : { ...spec.face, abilities };
    return [model(describedToken(withExceptions(query, face, spec.except)))];
  }
  return pickToRead(game, context, spec.of, "copy")
    .filter(isObject)
    .map((id) => {
      const query = game.query(context);
      const { object } = informationAbout(query, id);
      const values = copiableValues(game.state, object);
      const [front, back] = object.card.faces;
      const twoFaced =
        (object.card.layout === "transform" || object.card.layout === "modal") &&
        values === object.card.faces[object.face];
      if (!twoFaced || !back) return model(simpleCard(withExceptions(query, values, spec.except)));
      // 707.8a: a token copy of a double-faced card has both faces.
      return model(
        {
          ...object.card,
          faces: [withExceptions(query, front, spec.except), withExceptions(query, back, spec.except)],
        },
        object.face,
      );
    });
}
