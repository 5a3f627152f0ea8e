import { describe, expect, it } from "vitest";
import { bodyOf, effectsOf, every, FIRST, SAVED, spellIsRefused } from "../../../../tests/support/instructions.ts";
import { abilitiesOf, inventedFace, isRefused } from "../../../../tests/support/invented-cards.ts";
import { compileCard } from "../../compile.ts";

const ELF = "Creature — Elf";
const CLUE = { token: "predefined", name: "Clue" };

describe("instructions", () => {
  it("choose a source first, and test it again when it deals damage (609.7b)", () => {
    expect(
      effectsOf("The next time a Wall source of your choice would deal damage this turn, prevent that damage."),
    ).toMatchObject([
      { do: "choose source", filter: { subtypes: ["Wall"] }, as: "a" },
      { do: "replace", once: true, replacement: { on: { source: { subtypes: ["Wall"], is: SAVED } } } },
    ]);
  });

  it("move counters onto one object, or spread any number", () => {
    expect(effectsOf("{7}: Move two oil counters from ~ onto target Wall.", ELF)).toEqual([
      { do: "move counters", from: "self", to: FIRST, counter: "oil", amount: 2 },
    ]);
    expect(isRefused("{7}: Move two oil counters from ~ onto Walls you control.")).toBe(true);
  });

  it("create unlike tokens in one event", () => {
    expect(effectsOf("Create a Food token and seven Clue tokens.")).toMatchObject([
      { also: [{ token: CLUE, count: 7 }] },
    ]);
  });

  it("give mana something to do when it is spent", () => {
    const [mana] = effectsOf("{T}: Add {G}. When that mana is spent to cast a Wall spell, mill a card.", ELF);
    expect(mana).toMatchObject({ rider: { spell: { subtypes: ["Wall"] }, effects: [{ do: "mill" }], triggers: true } });
  });

  it("repeat a process only where something ends it", () => {
    expect(effectsOf("Mill a card. If it's red, repeat this process.")).toMatchObject([
      { do: "process", effects: [{ do: "mill" }, { do: "if", then: [{ do: "again" }] }] },
    ]);
    expect(spellIsRefused("Mill a card. Repeat this process.")).toBe(true);
  });

  it("choose again for each mana of a count", () => {
    expect(effectsOf("Add {W} or {U} for each Wall you control.")).toMatchObject([{ mixed: true }]);
    expect(effectsOf("Add seven mana of any one color.")[0]).not.toHaveProperty("mixed");
  });

  it("take up to one target for each opponent as one group of targets", () => {
    const { targets } = bodyOf("For each opponent, untap up to one target Wall that player controls.");
    const objects = { subtypes: ["Wall"], controller: "each opponent" };
    expect(targets).toEqual([{ objects, count: "any", group: "one for each player" }]);
  });

  it("trigger on a result only where it can happen once", () => {
    expect(effectsOf("Mill a card. When you mill a Wall card this way, scry 7.")[1]).toMatchObject({
      then: [{ do: "reflexive" }],
    });
    expect(spellIsRefused("Mill two cards. When you mill a Wall card this way, scry 7.")).toBe(true);
  });

  it("leave out the card just sacrificed from another card", () => {
    const [, back] = effectsOf("Sacrifice a Wall. Exile another Wall card from your graveyard.");
    expect(back).toMatchObject({ what: { from: { filter: { noneOf: [{ is: SAVED }] } } } });
  });

  it("save excess damage apart from the damage", () => {
    expect(
      effectsOf("~ deals 7 damage to target Wall. You gain life equal to the excess damage dealt this way."),
    ).toMatchObject([{ excessAs: "a" }, { amount: { amount: "saved", name: "a" } }]);
  });

  it("take both of base power or toughness as base", () => {
    const { targets } = bodyOf("Tap target Wall with base power or toughness 7.");
    expect(targets?.[0]?.objects?.anyOf?.map((one) => one.compare?.[0]?.stat)).toEqual([
      "base power",
      "base toughness",
    ]);
  });

  it("change the next spell alone", () => {
    expect(effectsOf("The next Wall spell you cast this turn has haste.")).toMatchObject([
      { next: true, until: "end of turn" },
    ]);
  });

  it("pick the greatest from among those compared", () => {
    const [effect] = effectsOf("Tap a Wall with the greatest power among Walls you control.");
    expect(effect).toMatchObject({ what: { from: { filter: { controller: "you" } } } });
  });

  it("give each player the permanent that they control, whoever owns it", () => {
    const [, effect] = effectsOf("Each player chooses a Wall they control and taps it.");
    expect(effect).toMatchObject({ what: every({ is: SAVED, controller: "actor" }) });
  });
});

describe("abilities", () => {
  it("give a gift before a spell's other instructions (702.174j)", () => {
    expect(effectsOf("Gift a Food\nScry 7.")).toMatchObject([
      { do: "if", then: [{ do: "create", who: "chosen player" }] },
      { action: "scry" },
    ]);
  });

  it("exert as a cost of attacking, with a trigger of its own", () => {
    expect(abilitiesOf("You may exert ~ as it attacks. When you do, tap target Wall.")).toMatchObject([
      { changes: [{ rule: "attack option", then: [{ do: "reflexive", body: { effects: [{ what: FIRST }] } }] }] },
    ]);
  });

  it("trigger once for each player attacked, and can't for each permanent", () => {
    expect(abilitiesOf("Whenever you attack an opponent, scry 7.")).toMatchObject([{ trigger: { per: "player" } }]);
    expect(isRefused("Whenever you attack a battle with one or more Walls, scry 7.")).toBe(true);
  });

  it("add tokens to those being created", () => {
    const text =
      "If one or more Wall tokens would be created, those tokens plus that many Clue tokens are created instead.";
    expect(abilitiesOf(text)).toMatchObject([{ with: [{ mod: "tokens", tokens: [CLUE], count: "event amount" }] }]);
  });

  it("take waterbending as a cost, and a power-up once", () => {
    expect(abilitiesOf("Waterbend {7}, {T}: Scry 7.")).toMatchObject([{ cost: { waterbend: 7, tap: true } }]);
    expect(effectsOf("You may waterbend {7}. If you do, scry 7.")).toMatchObject([
      { do: "pay", cost: { waterbend: 7 } },
    ]);
    expect(abilitiesOf("Power-up — {7}: Scry 7.")).toMatchObject([{ limit: { per: "game" }, ownCostOff: {} }]);
  });

  it("don't leave the X of a granted cost undefined", () => {
    expect(isRefused("Each Wall card in your hand has cycling {X}, where X is its power.")).toBe(true);
  });
});

describe("layouts", () => {
  const compiled = (layout: string, ...faces: ReturnType<typeof inventedFace>[]) =>
    compileCard({ name: "Moss Warden", layout, faces });

  it("give a prototype its own cost, color and size", () => {
    expect(compiled("prototype", inventedFace("Prototype {R} — 7/1\nReach"))).toMatchObject({
      card: {
        faces: [
          { colors: ["G"], power: 2 },
          { manaCost: "{R}", colors: ["R"], power: 7, abilities: [{}] },
        ],
      },
    });
  });

  it("keep a flip card's cost when it is flipped (710.1c)", () => {
    const flipped = inventedFace("Reach", ELF, { name: "Moss King", manaCost: "" });
    expect(compiled("flip", inventedFace("{7}: Flip ~."), flipped)).toMatchObject({
      card: { layout: "normal", faces: [{ flipped: { name: "Moss King", manaCost: "{1}{G}" } }] },
    });
  });

  it("keep a prepare spell inside the one face (723.2)", () => {
    const inset = inventedFace("Scry 7.", "Sorcery", { name: "Fern Lore" });
    expect(compiled("prepare", inventedFace("~ enters prepared.\n{7}: ~ becomes prepared."), inset)).toMatchObject({
      card: {
        faces: [
          {
            prepareSpell: { name: "Fern Lore" },
            abilities: [{ kind: "replacement" }, { effects: [{ mark: "prepared" }] }],
          },
        ],
      },
    });
  });

  it("name the door that is unlocked", () => {
    const door = (name: string) => inventedFace("When you unlock this door, scry 7.", "Enchantment — Room", { name });
    const unlocks = (name: string) => ({ abilities: [{ trigger: { on: [{ name: `unlock ${name}` }] } }] });
    expect(compiled("split", door("Moss Hall"), door("Fern Loft"))).toMatchObject({
      card: { faces: [unlocks("Moss Hall"), unlocks("Fern Loft")] },
    });
  });
});
