import { expect, scenario } from "judgecall";

export const about = "Song of Totentanz";

export const onlyThoseThere = scenario(({ game, alice }) => {
  game.supplyMana();
  const song = alice.put("hand", "Song of Totentanz");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.cast(song, { x: 1 });
  game.resolveAll();
  const giant = alice.put("battlefield", "Hill Giant", { asEffect: true });
  expect(
    [bears.has("haste"), alice.card("Rat Token").has("haste"), giant.has("haste")],
    "The Bears and the Rat have haste, and the later Giant doesn't",
  ).toEqual([true, true, false]);
});
