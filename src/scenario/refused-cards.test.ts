import { expect, it } from "vitest";
import { noCardData, run } from "./testing/play.ts";

it.skipIf(noCardData)("Burn Together is unsupported, since its 'sacrifice it' must not be read as any target", () => {
  expect(run(({ alice }) => void alice.put("hand", "Burn Together")).status).toBe("unsupported");
});
