import { describe, expect, test } from "vitest";
import { readLock } from "../library/card-lock.ts";
import { createCatalog } from "../library/catalog.ts";
import { loadReference } from "../reference/load.ts";
import { explained, invent, storyOf } from "./testing/explained.ts";

const BEAR = ["Bear", "Creature — Bear"] as const;
const WALKER = ["Walker", "Planeswalker — Jace"] as const;

function casting(card, before = (_table) => {}) {
  return (table) => {
    before(table);
    table.alice.cast(invent(table.alice, "hand", card));
    if (!table.game.question) table.game.resolveAll();
  };
}
const spell = (text: string, before?) => casting(["Spell", "Sorcery", text], before);
const twoBears = ({ alice }) => [invent(alice, "battlefield", BEAR), alice.put("battlefield", "Bear")];

describe("the story", () => {
  test("122.6: a permanent enters with the counters that it really gets", () => {
    const story = storyOf(casting(WALKER, ({ alice }) => alice.put("battlefield", "Doubling Season")));
    expect(story.filter((line) => line.includes("loyalty"))).toEqual([
      "Walker enters with 6 loyalty counters under Alice's control.",
    ]);
  });

  test("a permanent that can't get counters isn't said to enter with them", () => {
    const ban = ({ bob }) => invent(bob, "battlefield", ["Ban", "Enchantment", "Counters can't be put on creatures."]);
    const hydra = ["Hydra", "Creature — Hydra", "This creature enters with two +1/+1 counters on it."];
    expect(storyOf(casting(hydra, ban))).toContain("Hydra enters under Alice's control.");
  });

  test("a replacement effect that changes nothing shows no before and after", () => {
    const { steps } = explained(({ game, alice }) => {
      alice.cast(alice.put("hand", "Endless One"), { x: 0 });
      game.resolveAll();
    });
    const replaced = steps.filter(({ kind }) => kind === "replacement");
    expect(replaced.map(({ text, before }) => [text, before])).toEqual([["X is 0 as Endless One enters.", undefined]]);
  });

  test.each([
    ["Creatures you control get +1/+1 and gain flying until end of turn.", /^Bear ×2 get \+1\/\+1 and gain flying/],
    ["Damage can't be prevented this turn.", /^Damage can't be prevented until end of turn\.$/],
    ["Creatures you control can't block this turn.", /^Each creature Alice controls can't block/],
    ["If you control an artifact, draw a card.", /because Alice controls no artifacts\.$/],
  ])("%s", (text, line) => {
    expect(storyOf(spell(text, twoBears))).toContainEqual(expect.stringMatching(line));
  });

  test("creatures that get different bonuses are told apart", () => {
    const sizes = ({ alice }) => [
      invent(alice, "battlefield", BEAR),
      invent(alice, "battlefield", ["Ox", "Creature — Ox"], { counters: { "+1/+1": 1 } }),
    ];
    expect(storyOf(spell("Double the power of each creature you control until end of turn.", sizes))).toContain(
      "Bear gets +2/+0 until end of turn. Ox gets +3/+0 until end of turn.",
    );
  });

  test("two attackers of one name each deal their own damage", () => {
    const story = storyOf((table) => {
      table.alice.attack(...twoBears(table));
      table.game.advanceTo("end of combat");
    });
    expect(story).toContain("Bear ×2 each deal 2 combat damage to Bob.");
  });
});

describe("a card's own words", () => {
  const MODES = "Choose one —\n• Spell deals 2 damage to each opponent.\n• You gain 4 life.";

  test("a trigger is quoted with its own card's name, though another card has the same line", () => {
    const { steps } = explained((table) => {
      for (const name of ["Ann", "Ben"])
        casting([name, "Creature — Elf", `When ${name} enters, you gain 3 life.`])(table);
    });
    expect(steps.flatMap(({ quote }) => quote ?? [])).toEqual([
      { text: "When Ann enters, you gain 3 life." },
      { text: "When Ben enters, you gain 3 life." },
    ]);
  });

  test("a question names what it is about, and quotes the ability", () => {
    const text = "Whenever another creature enters, you may exile that creature.";
    const { next } = explained(casting(BEAR, ({ alice }) => invent(alice, "battlefield", ["Vat", "Artifact", text])));
    expect(next.question).toMatchObject({ prompt: "Vat: Exile Bear?", quote: { text } });
  });

  test("modes are offered as printed", () => {
    const { options } = explained(spell(MODES)).next.question;
    expect(options.map(({ label, paraphrased }) => [label, paraphrased])).toEqual([
      ["Spell deals 2 damage to each opponent.", undefined],
      ["You gain 4 life.", undefined],
    ]);
  });

  test.each(["Spell deals 2 damage to each opponent.", "This object deals 2 damage to each opponent."])(
    "a script can name a mode as it is shown, or by its label: %s",
    (answer) => {
      const story = storyOf((table) => {
        spell(MODES)(table);
        table.alice.choose(answer);
        table.game.resolveAll();
      });
      expect(story).toContain("Spell deals 2 damage to Bob.");
    },
  );

  test("without the official text, our words are marked as ours", () => {
    const cards = createCatalog({ ...loadReference(), cardNamed: () => undefined }, readLock(process.cwd())).lookup;
    const { objects } = explained(({ alice }) => alice.put("battlefield", "Blood Moon"), { cards });
    expect(objects.find(({ name }) => name === "Blood Moon")).toMatchObject({ paraphrased: true });
  });

  test("entering as a copy isn't offered with nothing to copy", () => {
    const clone = ({ game, alice }) => {
      game.supplyMana();
      alice.cast(alice.put("hand", "Clone"));
      game.resolve();
    };
    expect(explained(clone).next.question).toBeUndefined();
    const { question } = explained((table) => [twoBears(table), clone(table)]).next;
    expect(question.prompt).toBe("Have Clone enter as a copy?");
  });
});
