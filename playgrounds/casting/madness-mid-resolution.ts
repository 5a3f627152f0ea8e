import { expect, scenario } from "judgecall";

export const about = "Fiery Temper";

export default scenario(({ game, alice, bob }) => {
  const mountain = alice.put("battlefield", "Mountain", { tapped: true });
  const temper = alice.put("library", "Fiery Temper");
  const search = alice.put("hand", "Frantic Search");
  alice.addMana("{U}{2}");

  alice.cast(search);
  game.resolve();
  expect(
    [temper.zone, alice.cards("graveyard"), game.stack.length],
    "In mid-resolution the card is in exile, not the graveyard, and no trigger is on the stack yet",
  ).toEqual(["exile", ["Wastes"], 1]);

  alice.choose([mountain]);
  expect(
    [search.zone, game.stack[0]?.source],
    "The madness trigger goes on the stack once Frantic Search has finished",
  ).toEqual(["graveyard", temper]);

  game.resolveAll();
  alice.choose(true);
  alice.choose(bob);
  expect(bob.life, "The untapped Mountain pays for it").toBe(17);
});
