/** A player who answers at random. */

import type { Question, Reply } from "../core/question.ts";
import type { State } from "../core/state.ts";
import type { Chance } from "./chance.ts";
import { DRAKE, DUNGEON } from "./props.ts";

/** Larger numbers take longer and show nothing more. */
const SPREAD = 3;

export function randomReply(question: Question, state: State, chance: Chance): Reply {
  const { shape, options, min, max, suggested } = question;
  if (suggested && chance.percent(50)) return suggested;
  const open = chance.shuffled(options.flatMap((option, index) => (option.barred ? [] : [index])));
  // Choosing none leaves a card's text with nothing to do.
  const some = (): number =>
    chance.between(min === 0 && max > 0 && chance.percent(85) ? 1 : min, Math.min(max, min + SPREAD));
  switch (shape) {
    case "one": {
      // Saying yes leads to more of a card's text than saying no.
      const yes = open.find((index) => options[index]?.value === true);
      return yes !== undefined && chance.percent(50) ? [yes] : open.slice(0, 1);
    }
    case "many":
      return open.slice(0, some());
    case "order":
      return open;
    case "number":
      return [some()];
    case "divide": {
      const lucky = Array.from({ length: max - min * options.length }, () => chance.pick(open));
      return options.map((_, index) => min + lucky.filter((one) => one === index).length);
    }
    case "name": {
      if (question.topic === "dungeon") return { name: DUNGEON.name, face: DUNGEON.faces[0] };
      const name = chance.pick(options)?.label ?? DRAKE.name;
      const faces = [...state.objects.flatMap((object) => object?.card.faces ?? []), ...DRAKE.faces];
      return { name, face: faces.find((face) => face.name === name) };
    }
  }
}
