import { expect, scenario } from "judgecall";

export const about = "Reconstructed Thopter";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const first = alice.put("graveyard", "Reconstructed Thopter");
  const second = alice.put("graveyard", "Reconstructed Thopter");
  const desk = alice.put("graveyard", "Mishra's Research Desk");
  const humility = alice.put("hand", "Humility");
  const shock = bob.put("hand", "Shock");

  alice.activate(first);
  game.resolveAll();
  alice.activate(second);
  game.resolveAll();
  expect(first.has("haste"), "Unearth gives it haste").toBe(true);

  alice.activate(desk);
  game.resolveAll();
  expect([desk.is("creature"), desk.has("haste")], "Even a noncreature gets haste").toEqual([false, true]);

  alice.cast(humility);
  game.resolveAll();
  bob.cast(shock, { targets: [first] });
  game.resolveAll();
  expect(first.zone, "Without abilities, it is still exiled instead of dying").toBe("exile");

  game.advanceTo("end");
  alice.choose(game.question?.options ?? []);
  game.resolveAll();
  expect(second.zone, "And still exiled in the end step").toBe("exile");
});
