import { expect, test } from "vitest";
import { Recent } from "./recent.ts";

test("a value is kept while it is read, and forgotten after two agings without", () => {
  const recent = new Recent();
  const [read, unread] = [{}, {}];
  recent.set(read, 1);
  recent.set(unread, 2);
  recent.age();
  expect(recent.get(read)).toBe(1);
  recent.age();
  expect([recent.get(read), recent.get(unread)]).toEqual([1, undefined]);
});
