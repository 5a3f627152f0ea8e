import { expect, it } from "vitest";
import { attachmentsOn, pilesOf } from "./piles.ts";

it("piles up a crowd, but not one that differs or carries something", () => {
  const objects = Array.from({ length: 8 }, (_, key) => ({ key, name: key < 6 ? "Token" : "Land", tapped: key === 1 }));
  const piles = pilesOf([0, 1, 2, 3, 4, 5, 6, 7], objects, new Map([[2, [9]]]));
  expect(piles.map(({ index, count }) => `${count}×${index}`)).toEqual(["4×0", "1×1", "1×2", "1×6", "1×7"]);
});

it("lays attachments on their host whoever controls them, and loses none in a ring or without a host", () => {
  const objects = [undefined, 0, 1, 4, 3, 99].map((attachedTo, key) => ({ key, attachedTo }));
  const board = { players: [{ battlefield: [0, 3, 4] }, { battlefield: [1, 2, 5] }] };
  expect([...attachmentsOn(board, objects)]).toEqual([[0, [1, 2]]]);
});
