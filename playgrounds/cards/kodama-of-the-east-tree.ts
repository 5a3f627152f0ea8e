import { expect, scenario } from "judgecall";

export const about = "Kodama of the East Tree";

export const bothInCommandZone = scenario(
  ({ game, alice, bob }) => {
    const kodama = alice.put("library", "Kodama of the East Tree", { commander: true });
    const tymna = alice.put("library", "Tymna the Weaver", { commander: true });
    expect([kodama.has("partner"), tymna.has("partner")], "Alice's two commanders have partner").toEqual([true, true]);

    game.start();
    alice.choose(false);
    bob.choose(false);
    expect([kodama.zone, tymna.zone], "Both begin the game in the command zone").toEqual(["command", "command"]);
    expect(
      [alice.cards("hand").length, alice.library.length],
      "Her other twenty cards make up her library and opening hand",
    ).toEqual([7, 13]);
  },
  { format: "commander" },
);

export const xIsZero = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Kodama of the East Tree");
  const ballista = alice.put("hand", "Walking Ballista");
  const chalice = alice.put("hand", "Chalice of the Void");
  const ring = alice.put("hand", "Sol Ring");

  alice.cast(ballista, { x: 3 });
  game.resolveAll();
  expect(
    game.isLegal(() => alice.choose(ring)),
    "A Ballista cast for X = 3 has mana value 0, too little for Sol Ring",
  ).toBe(false);
  alice.choose(chalice);
  expect(chalice.zone, "Chalice of the Void, at {X}{X}, counts as 0 and comes in").toBe("battlefield");
});

export const losesPartner = scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const kodama = alice.put("battlefield", "Kodama of the East Tree", { commander: true });
    const tymna = alice.put("command", "Tymna the Weaver");
    const humble = bob.put("hand", "Humble");
    expect([kodama.has("partner"), tymna.has("partner")], "Both commanders have partner to begin with").toEqual([
      true,
      true,
    ]);

    bob.cast(humble, { targets: [kodama] });
    game.resolveAll();
    expect(
      [kodama.has("partner"), alice.commanders],
      "Kodama loses partner, and both are still Alice's commanders",
    ).toEqual([false, [kodama, tymna]]);
  },
  { format: "commander" },
);

export const twoOfTheSame = scenario(
  ({ game, alice }) => {
    game.supplyMana();
    const first = alice.put("command", "Kodama of the East Tree", { commanderCasts: 1 });
    const second = alice.put("command", "Kodama of the East Tree");
    expect([first.has("partner"), alice.commanders.length], "Alice has drafted two green Kodamas as partners").toEqual([
      true,
      2,
    ]);

    alice.cast(second);
    expect(second.manaSpent, "The one that she has never cast costs six").toBe(6);
    game.resolveAll();
    alice.cast(first);
    expect(first.manaSpent, "The one that she has cast once costs eight").toBe(8);
  },
  { format: "commander" },
);
