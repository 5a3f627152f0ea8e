import { expect, test } from "vitest";
import * as engine from "../together/index.ts";
import { askHref, FEWEST_CARDS, MOST_CARDS, namesIn } from "./address.ts";

test("names survive the address, whatever they hold", () => {
  const names = ["+2 Goose", "Up // Away", "Hen & Duck?", "Ærie's #1", "+2 Goose"];
  expect(namesIn(new URL(askHref(names), "http://localhost").search)).toEqual(names);
});

test("blank values and spare spaces are dropped", () => {
  expect(namesIn("?card=&card=%20Old+Mill%20&other=1&card")).toEqual(["Old Mill"]);
});

test("the page allows as many cards as the engine does", () => {
  expect([FEWEST_CARDS, MOST_CARDS]).toEqual([engine.FEWEST_CARDS, engine.MOST_CARDS]);
});
