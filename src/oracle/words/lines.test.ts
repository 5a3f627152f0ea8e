import { describe, expect, it } from "vitest";
import { normalise } from "./lines.ts";

const lines = (text: string, name = "Moss Warden", typeLine = "Creature — Elf") =>
  normalise({ name, typeLine, text, manaCost: "" }).map((line) => line.map(({ word }) => word).join(" "));

describe("normalise", () => {
  it("drops reminder text, and lines that hold nothing else", () => {
    expect(lines("(A note.)\r\nReach (It is tall.)")).toEqual(["reach"]);
  });

  it("marks every way that an object names itself", () => {
    expect(lines("Moss Warden’s power, this creature and this Aura.")).toEqual(["~ 's power , ~ and ~ ."]);
  });

  it("knows a legend by its short name, but not an ordinary card", () => {
    expect(lines("Tap Ilsa.", "Ilsa, Moss Warden", "Legendary Creature — Elf")).toEqual(["tap ~ ."]);
    expect(lines("Tap Ilsa.", "Ilsa, Moss Warden")).toEqual(["tap ilsa ."]);
  });

  it("leaves a name alone after 'named', and where it is a verb or a type", () => {
    expect(lines("A card named Moss Warden.")).toEqual(["a card named moss warden ."]);
    expect(lines("Tap target land.", "Tap")).toEqual(["tap target land ."]);
    expect(lines("Sacrifice a Goblin.", "Goblin")).toEqual(["sacrifice a goblin ."]);
  });

  it("tells the granting card from the bearer inside quotation marks", () => {
    expect(lines('It has "Tap Moss Warden: Untap this land."')).toEqual(['it has " tap ~granter : untap ~ . " .']);
  });

  it("reads a quotation within a quotation", () => {
    expect(lines(`It has "Elves have '{T}: Scry 1.'"`)).toEqual(['it has " elves have " {t} : scry 1 . " . " .']);
  });

  it("keeps modes with the line that offers them", () => {
    expect(lines("Choose one —\n• Scry 1.\n• Scry 2.\nReach")).toEqual(["choose one — • scry 1 . • scry 2 .", "reach"]);
  });
});
