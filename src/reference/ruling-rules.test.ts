// The rule numbers in this file are never migrated.
import { expect, test } from "vitest";
import { AUTUMN, SPRING, SUMMER, synced } from "../check/testing/sample-editions.ts";
import { linkRuling } from "./cross-links.ts";
import { rulingId } from "./ruling-id.ts";

/** The ruling as a reader sees it, with each link's target in angle brackets. */
function shown(text: string, date: string, ...editions) {
  const id = rulingId(text);
  const card = { rulings: [{ id, dates: [date], source: "wotc" }] };
  const reference = {
    ...synced(...editions),
    rulings: new Map([[id, { id, text, cards: ["a"] }]]),
    cardAt: () => card,
  };
  return linkRuling(text, reference)
    .map((segment) => (segment.kind === "rule" ? `${segment.text}<${segment.number}>` : segment.text))
    .join("");
}

test("a number means what it meant in the editions on both sides of the ruling's date", () => {
  expect(shown("So it goes (903.1).", "2030-07-01", SUMMER, AUTUMN)).toBe("So it goes (903.1<903.1>).");
});

test("a ruling that is as new as the current edition means its numbers", () => {
  expect(shown("So it goes (901.1).", "2030-06-02", SUMMER)).toBe("So it goes (901.1<901.1>).");
});

test("where those editions disagree, the wording decides between them", () => {
  expect(shown("The furrow is turned (901.1).", "2030-04-01", SPRING, SUMMER)).toBe(
    "The furrow is turned (901.1<902.1>). [Rule 901.1 is now 902.1<902.1>.]",
  );
  expect(shown("Crows avoid it (901.1).", "2030-05-30", SPRING, SUMMER)).toBe("Crows avoid it (901.1<901.1>).");
  expect(shown("The barn shelters animals (902.1).", "2030-04-01", SPRING, SUMMER)).toContain(
    "and has been reworded.]",
  );
});

test("with no edition of its time, the wording alone can confirm a number or correct it", () => {
  expect(shown("Rust slows it (902.1a).", "2020-01-01", SUMMER)).toBe("Rust slows it (902.1a<902.1a>).");
  expect(shown("Two oxen pull it (902.1a).", "2020-01-01", SUMMER)).toContain("is now 902.1b<902.1b>");
  expect(shown("See rule 903 on barns.", "2020-01-01", SUMMER)).toBe("See rule 903<903> on barns.");
});

test.each([
  ["So it goes (901.1).", "2030-04-01", [SPRING, SUMMER]],
  ["So it goes (901.1).", "2020-01-01", [SUMMER]],
  ["So it goes (901.1).", "2035-01-01", [SUMMER]],
  ["The smith is paid for the clapper (900.3).", "2030-04-01", [SPRING, SUMMER]],
  ["See rule 902 on barns.", "2020-01-01", [SUMMER]],
  ["Rust slows it, and two oxen pull it (902.1 and 902.1a).", "2020-01-01", [SUMMER]],
])("nothing is linked in %j of %s, whose meaning can't be established", (text, date, editions) => {
  expect(shown(text, date, ...editions)).toBe(text);
});
