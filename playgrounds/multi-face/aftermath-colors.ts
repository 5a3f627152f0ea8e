import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Iona, Shield of Emeria";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Iona, Shield of Emeria");
  bob.choose("green");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const card = alice.put("hand", "Destined // Lead");

  alice.cast(card, { targets: [bears], face: "Destined" });
  expect([card.name, card.colors], "Destined is only black on the stack, so it can be cast").toEqual([
    "Destined",
    ["B"],
  ]);

  game.resolveAll();
  expectIllegal(() => alice.cast(card, { targets: [bears], face: "Lead" }), "601.3", "Lead is green, and can't");
});
