import { expect, scenario } from "judgecall";

export const about = "Sanguine Bond";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Sanguine Bond");
  alice.put("battlefield", "Exquisite Blood");
  const shock = alice.put("hand", "Shock");

  bob.life = 4;
  alice.cast(shock, { targets: [bob] });
  game.resolveAll();
  expect(game.winner, "The two enchantments trigger each other until Bob loses").toBe(alice);
});
