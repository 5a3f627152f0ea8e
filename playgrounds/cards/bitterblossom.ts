import { expect, scenario } from "judgecall";

export const about = "Bitterblossom";

export const lastLife = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  alice.life = 1;
  alice.put("battlefield", "Bitterblossom");

  game.advanceTo("upkeep", alice);
  game.resolve();
  expect([alice.life, alice.lost], "Alice has no choice, goes to 0 and loses").toEqual([0, true]);
});

export const notAPayment = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  alice.put("battlefield", "Platinum Angel");
  alice.put("battlefield", "Bitterblossom");
  alice.life = 0;

  game.advanceTo("upkeep", alice);
  game.resolve();
  expect(
    [alice.life, alice.cards("battlefield").length],
    "Kept alive by the Angel, Alice goes to -1 and gets her token",
  ).toEqual([-1, 3]);
});

export const aFaerie = scenario(({ game, alice }) => {
  game.supplyMana();
  const blossom = alice.put("library", "Bitterblossom");
  const inPlay = alice.put("battlefield", "Bitterblossom");
  alice.put("battlefield", "Scion of Oona");
  expect([inPlay.is("Faerie"), inPlay.is("creature")], "On the battlefield it is a Faerie and not a creature").toEqual([
    true,
    false,
  ]);
  expect(inPlay.has("shroud"), "Scion of Oona gives it shroud, as it does other Faeries").toBe(true);

  alice.put("battlefield", "Faerie Harbinger", { asEffect: true });
  game.resolve();
  alice.choose(blossom);
  expect(
    [alice.revealed, blossom.is("creature")],
    "In the library it is a noncreature Faerie card, which the Harbinger finds",
  ).toEqual([["Bitterblossom"], false]);
  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expect(alice.card("Faerie Rogue Token").is("creature"), "Only the tokens it makes are creatures").toBe(true);
});

export const kindredCounted = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  const blossom = alice.put("battlefield", "Bitterblossom");
  const goyf = alice.put("battlefield", "Tarmogoyf");

  game.advanceTo("upkeep", alice);
  game.resolveAll();
  expect([blossom.is("kindred"), alice.life], "Bitterblossom has the type kindred, and works as it always did").toEqual(
    [true, 19],
  );
  blossom.destroy();
  expect(goyf.power, "Alone in the graveyard, it gives Tarmogoyf two card types").toBe(2);
});
