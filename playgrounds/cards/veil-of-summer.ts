import { expect, scenario } from "judgecall";

export const about = "Veil of Summer";

export const counterspellsStillTarget = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const veil = alice.put("hand", "Veil of Summer");
  const bears = alice.put("hand", "Grizzly Bears");
  const dismiss = bob.put("hand", "Dismiss");

  alice.cast(veil);
  game.resolve();
  alice.cast(bears);
  bob.cast(dismiss, { targets: [bears] });
  game.resolveAll();
  expect(bears.zone, "Dismiss targets the Bears, but doesn't counter them").toBe("battlefield");
  expect(bob.cards("hand"), "Bob still draws its card").toHaveLength(1);
});

export const justOneCard = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const veil = alice.put("hand", "Veil of Summer");

  bob.cast(bob.put("hand", "Dark Ritual"));
  bob.cast(bob.put("hand", "Quick Study"));
  game.resolveAll();
  alice.cast(veil);
  game.resolve();
  expect(alice.cards("hand"), "Bob has cast a black spell and a blue one, and Alice draws just one card").toHaveLength(
    1,
  );
});

export const canBeCountered = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const first = alice.put("hand", "Veil of Summer");
  const second = alice.put("hand", "Veil of Summer");
  const counterspell = bob.put("hand", "Counterspell");

  alice.cast(first);
  bob.cast(counterspell, { targets: [first] });
  game.resolveAll();
  expect(
    [first.zone, alice.cards("hand")],
    "The Veil doesn't protect itself: it is countered, and draws nothing",
  ).toEqual(["graveyard", ["Veil of Summer"]]);
  alice.cast(second);
  game.resolve();
  expect(alice.cards("hand"), "One that resolves does draw a card").toEqual(["Wastes"]);
});
