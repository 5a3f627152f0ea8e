import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Crucible of Worlds";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  alice.put("battlefield", "Crucible of Worlds");
  const card = alice.put("graveyard", "Kazandu Mammoth");

  expectIllegal(() => alice.cast(card), "601.3", "The Crucible doesn't let Alice cast the Mammoth");

  alice.play(card);
  expect([card.zone, card.name], "It does let her play the land face").toEqual(["battlefield", "Kazandu Valley"]);
});
