import { expect, test } from "vitest";
import { clipped, counted, longDate, percent } from "./wording.ts";

test("dates and counts read as English", () => {
  expect(longDate("2026-01-01")).toBe("January 1, 2026");
  expect([counted(1, "card"), counted(2400, "card")]).toEqual(["1 card", "2,400 cards"]);
});

test("a share is never rounded up", () => {
  expect([percent(4999, 10000), percent(1, 2), percent(0, 0)]).toEqual(["49.9%", "50.0%", "0.0%"]);
});

test("text is cut between words", () => {
  expect(clipped("One two,\nthree four", 11)).toBe("One two…");
  expect(clipped("One two", 7)).toBe("One two");
});

test("a date is written as exactly as it is known", () => {
  expect(["2025-06-03", "2025-06", "2025"].map(longDate)).toEqual(["June 3, 2025", "June 2025", "2025"]);
});
