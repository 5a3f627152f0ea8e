/**
 * Tries a keyword in every form in which an object can have it: printed, granted, held twice and copied. Each trial also
 * plays the card without the keyword, to see that the keyword is what makes the difference.
 */

import { describe } from "vitest";
import {
  type Ability,
  type CardDefinition,
  type Effect,
  type FaceDefinition,
  type Filter,
  type KeywordName,
  ZONES,
} from "../../../cards/index.ts";
import { all, asItEnters, gain, when } from "../../../cards/keywords/shorthand.ts";
import { compileCard } from "../../../oracle/compile.ts";
import type { Announcement, Answer, Card, Step, Zone } from "../../../scenario/api.ts";
import { expect, test } from "../../testing/kit.ts";
import type { TestTable } from "../../testing/play.ts";

export type Reading = boolean | number | string | undefined;

export interface Scene extends TestTable {
  /** The card with the keyword. */
  readonly it: Card;
  /** Takes the action, resolves everything and answers each question with a yes, the first choice or the number 1. */
  run(action?: () => unknown): void;
  /** Plays on to the next such step of Alice's, or of the turn if it is the end of combat, and resolves everything. */
  reach(step: Step): void;
}

export interface Trial {
  /** The card's text. It is a 2/2 Elf that costs {0}, unless it is given a type or a cost. */
  readonly text: string;

  readonly type?: string;
  readonly cost?: string;
  readonly back?: { readonly layout: "split" | "transform"; readonly type: string; readonly text: string };
  readonly zone?: Exclude<Zone, "stack">;
  readonly players?: 3;
  readonly before?: (scene: Scene) => unknown;
  /** How the card is cast, or what is done with it instead. */
  readonly how?: Announcement | ((scene: Scene) => unknown);
  readonly read: (scene: Scene) => Reading;
  readonly once: Reading;
  /** The readings expected in the keyword's other forms. Each is the same as `once` unless given. */
  readonly twice?: Reading;
  readonly granted?: Reading;
  /** With this, the spell or ability is copied on the stack. Without it, a permanent enters as a copy of the card. */
  readonly copiedOnStack?: Reading;
  readonly copied?: Reading;
}

const NAME = "Subject";
const FORMS = ["printed", "granted", "twice", "copied"] as const;
type Form = (typeof FORMS)[number] | "lacking";

function compiled({ text, type = "Creature — Elf", cost = "{0}", back }: Trial): CardDefinition {
  const face = (
    name: string,
    typeLine: string,
    words: string,
    manaCost: string,
  ): Parameters<typeof compileCard>[0]["faces"][number] => ({
    name,
    typeLine,
    manaCost,
    text: words.replaceAll("~", name),
    ...(/Creature|Vehicle/.test(typeLine) && { power: "2", toughness: "2" }),
    ...(typeLine.includes("Planeswalker") && { loyalty: "5" }),
  });
  const others = back ? [face("Reverse", back.type, back.text, back.layout === "split" ? "{0}" : "")] : [];
  const faces = [face(NAME, type, text, cost), ...others];
  const result = compileCard({
    name: faces.map(({ name }) => name).join(" // "),
    layout: back?.layout ?? "normal",
    faces,
  });
  if (!result.ok) throw new Error(`The compiler can't read: ${result.unread.join("; ")}`);
  return result.card;
}

const SUBJECT: Filter = { anyOf: [{ name: NAME }, { name: "Reverse" }, { status: ["face down"], zone: "stack" }] };
const COPY_ON_STACK: Effect = {
  do: "copy",
  what: all({ anyOf: [{ kind: "activated" }, { ...SUBJECT, kind: "spell" }] }),
};

/** Puts the card where the trial begins, with whatever grants or copies the keyword. */
function prepare(table: TestTable, keyword: KeywordName, trial: Trial, form: Form): Card {
  const { alice, define, defineData } = table;
  const card = compiled(trial);
  const isKeyword = (ability: Ability): boolean => ability.kind === "keyword" && ability.keyword === keyword;
  const keywords = card.faces.flatMap(({ abilities }) => abilities.filter(isKeyword)).slice(0, 1);
  const copies = form === "twice" ? 2 : form === "granted" || form === "lacking" ? 0 : 1;
  const inForm = (face: FaceDefinition): FaceDefinition => ({
    ...face,
    abilities: face.abilities.flatMap((ability) =>
      isKeyword(ability) ? Array.from({ length: copies }, () => ability) : ability,
    ),
  });
  const [front, ...others] = card.faces;
  const name = define({ ...card, faces: [inForm(front), ...others.map(inForm)] });
  const helper = (ability: Ability): Card =>
    alice.put("battlefield", defineData("Helper", { types: ["kindred", "land"], abilities: [ability] }));

  if (form === "granted")
    helper({ kind: "static", affects: all({ ...SUBJECT, zone: ZONES }), changes: [gain(...keywords)] });
  if (form !== "copied") return alice.put(trial.zone ?? "hand", name);
  if ("copiedOnStack" in trial) {
    const on = (["cast", "activate"] as const).map((event) => ({ event, player: "you", object: SUBJECT }) as const);
    helper(when({ event: "cast" }, [COPY_ON_STACK], { trigger: { on }, oncePerTurn: true }));
    return alice.put(trial.zone ?? "hand", name);
  }
  alice.put("exile", name);
  const abilities = [asItEnters([{ mod: "copy", of: all({ zone: "exile", name: NAME }) }])];
  return alice.put("hand", defineData("Mimic", { types: ["artifact"], manaCost: front.manaCost, abilities }));
}

function answer({ game }: TestTable): void {
  for (let { question } = game; question; { question } = game) {
    const { player, options } = question;
    const attempts: Answer[] = options.includes(true) ? [true] : [...options.slice(0, 1), options.slice(0, 2), 1];
    const accepted = attempts.find((attempt) => game.isLegal(() => player.choose(attempt)));
    if (accepted === undefined) throw new Error(`No usual answer suits this question: ${question.prompt}`);
    player.choose(accepted);
  }
}

function play(table: TestTable, keyword: KeywordName, trial: Trial, form: Form): Reading {
  const { game, alice } = table;
  game.supplyMana();
  const it = prepare(table, keyword, trial, form);
  const run = (action?: () => unknown): void => {
    action?.();
    answer(table);
    game.resolveAll();
    answer(table);
  };
  const reach = (step: Step): void => run(() => game.advanceTo(step, alice));
  const scene: Scene = Object.assign(Object.create(table), { it, run, reach });
  trial.before?.(scene);
  const { how = {} } = trial;
  const act = (): unknown => (typeof how === "function" ? how(scene) : alice.cast(it, how));
  if (!game.isLegal(act)) return "refused";
  run(act);
  return trial.read(scene);
}

/** The keywords that have a trial so far. */
export const tried = new Set<KeywordName>();

/** The title has the form "702.9b flying: ...", and the keyword is taken from it. */
export function tryKeyword(title: string, trial: Trial): void {
  const keyword = /^(?:702\.\w+,? )+(.+?):/.exec(title)?.[1] as KeywordName;
  tried.add(keyword);
  const { once, twice = once, granted = once, copied = trial.copiedOnStack ?? once } = trial;
  const expected = { printed: once, granted, twice, copied };
  const options = trial.players && { players: trial.players };
  describe(title, () => {
    for (const form of FORMS)
      test(form, (table) => expect(play(table, keyword, trial, form)).toBe(expected[form]), options);
    test("lacking", (table) => expect(play(table, keyword, trial, "lacking")).not.toBe(once), options);
  });
}
