import { describe, expect, it } from "vitest";
import { measureCoverage } from "./coverage.ts";

const card = (name: string, unread?: string[], edhrecRank?: number, tournament = true) => ({
  name,
  unread,
  edhrecRank,
  tournament,
});

describe("measureCoverage", () => {
  it("counts tournament cards, and ranks phrases by the cards that they alone block", () => {
    const cards = [
      card("Playable", undefined, 1),
      card("Joke", undefined, 2, false),
      card("Late", ["Juggle three {G}{G} balls at once"]),
      card("Early", ["juggle 2 {1} balls badly"], 7),
      card("Twice", ["juggle 2 {1} balls", "whistle"], 3),
      card("Lone", ["whistle"]),
    ];
    expect(measureCoverage(cards, ({ unread }) => unread)).toEqual({
      tournament: { total: 5, covered: 1 },
      top1000: { total: 3, covered: 1 },
      top3000: { total: 3, covered: 1 },
      muchRuled: { total: 0, covered: 0 },
      wanted: [
        { phrase: "juggle N {M} balls", cards: 2, top1000: 1, examples: ["Early", "Late"] },
        { phrase: "whistle", cards: 1, top1000: 0, examples: ["Lone"] },
      ],
    });
  });

  it("counts the 3,000 most played, and the cards with five or more rulings", () => {
    const cards = Array.from({ length: 3100 }, (_, index) => ({
      ...card(`Card ${index}`, index % 10 === 5 ? ["hum"] : undefined, index + 1),
      rulings: Array(index % 10),
    }));
    expect(measureCoverage(cards, ({ unread }) => unread)).toMatchObject({
      top3000: { total: 3000, covered: 2700 },
      muchRuled: { total: 1550, covered: 1240 },
    });
  });

  it("takes the thousand lowest ranks as the most played, whatever the gaps between them", () => {
    const cards = Array.from({ length: 1200 }, (_, index) =>
      card(`Card ${index}`, index < 1100 ? undefined : ["hum"], (1200 - index) * 5),
    );
    expect(measureCoverage(cards, ({ unread }) => unread).top1000).toEqual({ total: 1000, covered: 900 });
  });
});

it("a sticker sheet is in the total, and is neither playable nor wanted", () => {
  const sheet = { name: "Damp Cow Parade", tournament: true, faces: [{ typeLine: "Stickers" }] };
  expect(measureCoverage([sheet], () => undefined)).toMatchObject({ tournament: { total: 1, covered: 0 }, wanted: [] });
});
