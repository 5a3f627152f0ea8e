import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Cut // Ribbons";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Future Sight");
  const top = alice.put("library", "Cut // Ribbons");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const card = alice.put("hand", "Cut // Ribbons");
  const cremate = bob.put("hand", "Cremate");

  expectIllegal(() => alice.cast(card, { face: "Ribbons", x: 3 }), "601.3", "Ribbons can't be cast from Alice's hand");
  expectIllegal(
    () => alice.cast(top, { face: "Ribbons", x: 3 }),
    "601.3",
    "Future Sight doesn't let her cast Ribbons from her library",
  );

  alice.cast(card, { targets: [bears], face: "Cut" });
  game.resolve();
  expect([card.zone, game.priority], "Cut resolves, and Alice has priority").toEqual(["graveyard", alice]);

  alice.cast(card, { face: "Ribbons", x: 3 });
  expectIllegal(
    () => bob.cast(cremate, { targets: [card] }),
    "601.2c",
    "Ribbons is on the stack before Bob can exile the card",
  );

  game.resolveAll();
  expect([bob.life, card.zone], "Ribbons resolves and is exiled").toEqual([17, "exile"]);
});
