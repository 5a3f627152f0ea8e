import { expect, scenario } from "judgecall";

export const about = "Finale of Devastation";

export const newCreatureGetsIt = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const [tusk] = alice.setLibrary(["Thragtusk", "Forest"]);
  const finale = alice.put("hand", "Finale of Devastation");
  const murder = bob.put("hand", "Murder");
  bob.put("battlefield", "Grizzly Bears");

  alice.cast(finale, { x: 10 });
  game.resolve();
  expect(bob.canCast(murder), "Bob can't act while the Finale is resolving").toBe(false);
  game.chooseFreely(tusk, "library", true);
  expect(
    [tusk.power, tusk.toughness, tusk.has("haste")],
    "By the time anyone has priority, Thragtusk is a 15/13 with haste",
  ).toEqual([15, 13, true]);
  expect([game.stack[0]?.source, alice.life], "Its enters ability has only now gone on the stack").toEqual([tusk, 20]);
});

export const xIsZero = scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Glorious Anthem");
  const [ballista] = alice.setLibrary(["Walking Ballista", "Forest"]);
  const endless = alice.put("graveyard", "Endless One");

  alice.cast(alice.put("hand", "Finale of Devastation"), { x: 0 });
  game.resolve();
  game.chooseFreely(ballista, "library", true);
  expect(ballista.zone, "A Finale for 0 finds Walking Ballista in the library").toBe("battlefield");
  alice.cast(alice.put("hand", "Finale of Devastation"), { x: 0 });
  game.resolve();
  game.chooseFreely(endless, "graveyard");
  expect(endless.zone, "Another finds Endless One in the graveyard").toBe("battlefield");
});

export const nothingFound = scenario(({ game, alice }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const finale = alice.put("hand", "Finale of Devastation");

  alice.cast(finale, { x: 10 });
  game.resolve();
  game.chooseFreely();
  expect(
    [bears.power, bears.toughness, bears.has("haste")],
    "Alice has no creature card to find, but her Bears become 12/12 with haste",
  ).toEqual([12, 12, true]);
});
