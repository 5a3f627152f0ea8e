import { expect, scenario } from "judgecall";

export const about = ["Deathrite Shaman", "Koth of the Hammer"];

export default scenario(({ game, alice, bob }) => {
  const shaman = alice.put("battlefield", "Deathrite Shaman");
  const koth = alice.put("battlefield", "Koth of the Hammer");
  alice.put("battlefield", "Mountain");
  const ritual = alice.put("hand", "Dark Ritual");
  const wastes = bob.put("graveyard", "Wastes");
  const shock = bob.put("hand", "Shock");
  const counterspell = bob.put("hand", "Counterspell");

  alice.activate(koth, { ability: 1 });
  expect(game.stack.length, "Koth's ability goes on the stack").toBe(1);
  game.resolve();
  expect(alice.manaPool, "Its mana comes only when it resolves").toBe("{R}");

  alice.activate(shaman, { ability: 0, targets: [wastes] });
  expect(game.stack.length, "The Shaman's ability goes on the stack").toBe(1);
  bob.addMana("{R}");
  bob.cast(shock, { targets: [shaman] });
  expect(game.stack.length, "Bob can respond to it").toBe(2);
  game.resolveAll();
  alice.choose("B");

  alice.cast(ritual);
  bob.addMana("{U}{U}");
  bob.cast(counterspell, { targets: [ritual] });
  game.resolveAll();
  expect(alice.manaPool, "Dark Ritual is countered, and adds nothing").toBe("{R}");
});
