import { describe, it, expect as verify } from "vitest";
import { loadReference } from "../../reference/load.ts";
import { expect, expectIllegal, size, test } from "./kit.ts";
import { playStrictly } from "./play.ts";

const MAY = "You may gain 1 life.";
const failure = (script) => playStrictly(script).message?.split("\n")[0];

test("the kit plays invented cards, and takes each answer from the player who is asked", ({ alice, carol }) => {
  const goblin = carol.creature("1/3 Goblin", "Flying");
  alice.effect("You may have target Goblin get +1/+1 until end of turn.", goblin);
  alice.choose(true);
  expect([size(goblin), goblin.has("flying"), goblin.controller]).toEqual(["2/4", true, carol]);
});

describe("the kit fails a test", () => {
  it("that makes no claim", () => {
    verify(failure(({ alice }) => alice.creature())).toMatch(/No claims/);
  });

  it("whose claim is false", () => {
    verify(failure(({ alice }) => expect(alice.life).toBe(19))).toMatch(/expected 19, but got 20/);
  });

  it("that leaves a question open", () => {
    const message = failure(({ alice }) => {
      alice.effect(MAY);
      expect(alice.life).toBe(20);
    });
    verify(message).toMatch(/unexpected question for Alice .* the test ended/);
  });

  it("whose action is illegal only because a question is open", () => {
    const message = failure(({ alice }) => {
      const elf = alice.creature();
      alice.effect(MAY);
      expectIllegal(() => alice.attack(elf));
      alice.choose(true);
    });
    verify(message).toMatch(/unexpected question for Alice .* called attack/);
  });

  it("that answers when nothing is asked, even where it expects a refusal", () => {
    verify(failure(({ alice }) => expectIllegal(() => alice.choose(true)))).toMatch(/left unused/);
  });

  it("that passes over a 'may' by naming what it would choose", () => {
    const message = failure(({ alice }) => {
      const [elf] = [alice.creature(), alice.creature()];
      alice.effect("You may sacrifice a creature.");
      alice.choose(elf);
      expect(elf.zone).toBe("graveyard");
    });
    verify(message).toMatch(/true or false first/);
  });

  it("that doesn't spend all the mana that it was given", () => {
    const message = failure(({ alice }) => alice.castAndResolve(alice.spell("You gain 1 life."), { mana: "{G}" }));
    verify(message).toMatch(/no mana left/);
  });
});

it("a card that can't be found skips the test without the card data, and fails it with the data", () => {
  const { kind } = playStrictly(({ alice }) => alice.put("hand", "Moss Warden of No Set"));
  verify(kind).toBe(loadReference().cards.length === 0 ? "no data" : "failed");
});
