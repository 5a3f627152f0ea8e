import { expect, scenario } from "judgecall";

export const about = "Demonic Consultation";

export const onlyYou = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const consultation = alice.put("hand", "Demonic Consultation");
  alice.setLibrary(["Swamp", "Swamp", "Swamp", "Swamp", "Swamp", "Swamp", "Shock", "Island"]);

  expect(alice.canCast(consultation, { targets: [bob] }), "Alice can't aim it at Bob").toBe(false);
  alice.cast(consultation);
  expect(game.question, "She names nothing as she casts it").toBeUndefined();
  game.resolve();
  alice.choose("Shock");
  expect(
    [alice.cards("hand"), alice.library, bob.library.length],
    "She names Shock as it resolves, and only her own library is touched",
  ).toEqual([["Shock"], ["Island"], 20]);
});

export const realCardOnly = scenario(({ game, alice }) => {
  game.supplyMana();
  const consultation = alice.put("hand", "Demonic Consultation");

  alice.cast(consultation);
  game.resolve();
  expect(
    game.isLegal(() => alice.choose("Grizzly Penguins")),
    "Alice can't name a card that doesn't exist",
  ).toBe(false);
  expect(
    game.isLegal(() => alice.choose("Grizzly Bears")),
    "She can name a real card that isn't in her deck",
  ).toBe(true);
  alice.choose("Grizzly Bears");
});

export const wholeLibrary = scenario(({ game, alice }) => {
  game.supplyMana();
  const consultation = alice.put("hand", "Demonic Consultation");
  alice.setLibrary(["Shock", "Swamp", "Swamp", "Swamp", "Swamp", "Swamp", "Island", "Island"]);

  alice.cast(consultation);
  game.resolve();
  alice.choose("Shock");
  expect(
    [alice.library, alice.lost],
    "Her only Shock was in the top six, so Alice has no library but is still in the game",
  ).toEqual([[], false]);
  alice.draw();
  expect(alice.lost, "She loses when she has to draw").toBe(true);
});
