import { expect, scenario } from "judgecall";

export const about = "Clone";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const wurm = bob.put("battlefield", "Craw Wurm");
  bob.put("battlefield", "Clone");
  bob.choose(true);
  const unsummon = bob.put("hand", "Unsummon");
  const clone = alice.put("hand", "Clone");

  bob.cast(unsummon, { targets: [wurm] });
  game.resolveAll();
  alice.cast(clone);
  game.resolveAll();
  alice.choose(true);
  expect([clone.name, clone.power, clone.toughness], "A Clone of Bob's Clone is a Craw Wurm too").toEqual([
    "Craw Wurm",
    6,
    4,
  ]);

  alice.cast(alice.put("hand", "Call of the Herd"));
  game.resolveAll();
  const second = alice.put("hand", "Clone");
  alice.cast(second);
  game.resolveAll();
  alice.choose(true);
  alice.choose(alice.card("Elephant Token"));
  expect(
    [second.is("Elephant"), second.power, second.token],
    "A Clone of a token is what the token was created as, but no token",
  ).toEqual([true, 3, false]);
});
