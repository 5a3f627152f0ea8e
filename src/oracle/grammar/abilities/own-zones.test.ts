import { describe, expect, it } from "vitest";
import { abilitiesOf } from "../../../../tests/support/invented-cards.ts";

describe("an ability works on the battlefield", () => {
  it.each([
    "{7}: Put a Wall card with power equal to the number of oil counters on ~ from your hand onto the battlefield.",
    "Remove an oil counter from ~ and sacrifice it: Exile target Wall card from your graveyard.",
  ])("though it names another zone: %s", (text) => expect(abilitiesOf(text)[0]).not.toHaveProperty("zone"));
});
