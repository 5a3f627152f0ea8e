import { describe, expect, it } from "vitest";
import { inventedFace } from "../../../tests/support/invented-cards.ts";
import { compileCard } from "../compile.ts";

const ELF = "Creature — Elf";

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
