import { expect, scenario } from "judgecall";

export const about = "Call the Scions";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const call = alice.put("hand", "Call the Scions");
  const shock = bob.put("hand", "Shock");

  alice.cast(call);
  game.resolveAll();
  const scion = alice.card("Eldrazi Scion");
  const other = alice.card("Eldrazi Scion", "battlefield", 1);
  expect([scion.power, scion.toughness], "A Scion is 1/1").toEqual([1, 1]);
  expect([scion.is("Eldrazi"), scion.is("Scion")], "It has two creature types").toEqual([true, true]);

  alice.activate(scion);
  expect([alice.manaPool, game.stack.length], "The mana arrives with nothing on the stack").toEqual(["{C}", 0]);

  bob.cast(shock, { targets: [other] });
  alice.activate(other);
  game.resolveAll();
  expect(alice.manaPool, "Bob can only shoot first, and then Alice cashes in the target").toBe("{C}{C}");
});
