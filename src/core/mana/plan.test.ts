import * as fc from "fast-check";
import { expect, test } from "vitest";
import { loadCatalog } from "../../library/catalog.ts";
import { loadReference } from "../../reference/load.ts";
import { ENGINE } from "../actions.ts";
import { castSpell } from "../casting/cast.ts";
import { abilitiesOf } from "../characteristics.ts";
import { Game } from "../game.ts";
import { objectsIn } from "../information.ts";
import { repliesTo } from "../question.ts";
import { emptyState, place } from "../setup.ts";
import { explore } from "../what-if.ts";
import { isManaAbility } from "./abilities.ts";

const ALICE = 0;
const MAX_STATES = 120;
const BASICS = ["Plains", "Island", "Swamp", "Mountain", "Forest", "Wastes"];
const range = (length) => Array.from({ length }, (_, index) => index);
const manaAbilities = (card) => card.faces[0].abilities.filter((ability) => isManaAbility(ability));

/** Every real card with a mana ability, grouped by the form of its abilities so that rare forms are drawn often. */
function realSources() {
  const cards = loadReference()
    .cards.filter((card) => card.tournament && /\badds? /i.test(card.faces[0].text))
    .flatMap((card) => loadCatalog().compiled(card).card ?? [])
    .filter((card) => manaAbilities(card).length > 0);
  const formOf = ({ cost, zone, effects }) => [
    zone,
    Object.keys(cost ?? {}),
    cost?.actions?.map((action) => action.do),
    effects.map((effect) => [effect.do, effect.mana?.mana, Boolean(effect.only), effect.mixed]),
  ];
  return [...Map.groupBy(cards, (card) => JSON.stringify(manaAbilities(card).map(formOf))).values()];
}

function withCard(state, card, zone, options = {}) {
  const game = new Game(state, ENGINE, []);
  return explore(game, (trial) => place(trial, ALICE, zone, card, options), { first: true }).endings[0].state;
}

function boardOf(cards) {
  return cards.reduce(
    (state, card) => {
      const [{ zone = "battlefield", cost }] = [...manaAbilities(card), {}];
      const counters = manaAbilities(card).flatMap(
        (one) => one.cost?.actions?.flatMap(({ counter }) => counter ?? []) ?? [],
      );
      return withCard(state, card, zone, {
        tapped: cost?.untap === true,
        counters: Object.fromEntries(counters.filter((kind) => !kind.startsWith("-")).map((kind) => [kind, 2])),
      });
    },
    emptyState(["Alice", "Bob"], 1),
  );
}

function everyShare(count, total) {
  if (count === 1) return [[total]];
  return range(total + 1).flatMap((share) => everyShare(count - 1, total - share).map((rest) => [share, ...rest]));
}

function everyReply(question) {
  if (question.shape === "number") return repliesTo({ ...question, max: Math.min(question.max, 8) });
  if (question.shape !== "divide") return repliesTo(question);
  return { replies: everyShare(question.options.length, question.max), all: true };
}

function fromPoolAlone(state, action, bounds) {
  const game = new Game(state, ENGINE, []);
  return game.within({ manaAbilitiesPaid: "from the pool" }, () => explore(game, action, bounds));
}

const poolOf = ({ players }) =>
  JSON.stringify(players[ALICE].pool.map(({ type, snow, only }) => `${type} ${snow} ${only?.context.source}`).sort());

/** A state for each pool that some sequence of mana abilities leads to, and whether every sequence was followed. */
function everyPool(start) {
  const states = new Map([["", start]]);
  let complete = true;
  for (const state of states.values()) {
    const { view } = new Game(state, ENGINE, []);
    const objects = ["battlefield", "hand", "graveyard"].flatMap((zone) => objectsIn(view, zone));
    for (const { object, characteristics } of objects) {
      for (const { key, ability } of abilitiesOf(characteristics, "activated")) {
        // 307.5: with the spell on the stack, nothing can be activated as a sorcery.
        if (!isManaAbility(ability) || ability.timing === "sorcery" || states.size > MAX_STATES) continue;
        const activate = (trial) => ENGINE.activateManaAbility(trial, ALICE, object.id, key);
        const tried = fromPoolAlone(state, activate, { repliesTo: everyReply });
        complete &&= tried.complete;
        for (const { state: next } of tried.endings) {
          const things = next.objects.flatMap((one) =>
            one ? [[one.key, one.zone, one.tapped, one.counters, one.uses]] : [],
          );
          states.set(`${poolOf(next)} ${next.players[ALICE].life} ${JSON.stringify(things.sort())}`, next);
        }
      }
    }
  }
  const pools = new Map([...states.values()].map((state) => [poolOf(state), state]));
  return { states: [...pools.values()], complete: complete && states.size <= MAX_STATES };
}

/** The spell is put in hand only now, so that no mana ability has discarded it. */
function casting(state, manaCost) {
  const [face] = loadCatalog().lookup("Grizzly Bears").card.faces;
  const card = { name: "Test Bear", layout: "normal", faces: [{ ...face, name: "Test Bear", manaCost }] };
  const ready = withCard(state, card, "hand");
  return [ready, (trial) => castSpell(trial, ALICE, ready.zones.hand.at(-1), {})];
}

test.skipIf(loadReference().cards.length === 0)(
  "601.2g: a cost is payable exactly when some sequence of real mana abilities pays it",
  async () => {
    const named = (name) => loadCatalog().lookup(name).card;
    const forms = realSources();
    const feeders = forms.flat().filter((card) => manaAbilities(card).some(({ cost }) => cost?.mana));
    const source = fc.oneof(
      fc.constantFrom(...BASICS.map(named)),
      fc.constantFrom(...feeders),
      fc.constantFrom(...forms).chain((cards) => fc.constantFrom(...cards)),
    );
    const symbol = fc.constantFrom("{W}", "{U}", "{B}", "{R}", "{G}", "{C}", "{1}", "{1}", "{2}", "{W/U}", "{B/G}");
    const cost = fc.array(symbol, { minLength: 1, maxLength: 4 }).map((symbols) => symbols.join(""));
    const counts = { payable: 0, unpayable: 0, undecided: 0 };
    const boards = await fc.sample(
      fc.tuple(fc.array(source, { minLength: 2, maxLength: 5 }), fc.array(cost, { minLength: 6, maxLength: 6 })),
      { seed: 601, numRuns: 40, unbiased: true },
    );
    for (const [cards, costs] of boards) {
      const board = boardOf(cards);
      const pools = everyPool(board);
      for (const manaCost of costs) {
        const payable = pools.states.some(
          (state) => fromPoolAlone(...casting(state, manaCost), { first: true }).endings.length > 0,
        );
        if (!payable && !pools.complete) {
          counts.undecided += 1;
          continue;
        }
        const [state, cast] = casting(board, manaCost);
        const planned = explore(new Game(state, ENGINE, []), cast, { first: true }).endings.length > 0;
        expect.soft(planned, `${manaCost} from ${cards.map(({ name }) => name).join(", ")}`).toBe(payable);
        counts[payable ? "payable" : "unpayable"] += 1;
      }
    }
    expect(Math.min(counts.payable, counts.unpayable)).toBeGreaterThan(counts.undecided);
  },
);
