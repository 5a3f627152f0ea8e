import { expect, scenario } from "judgecall";

export const about = "Night of the Sweets' Revenge";

export const lockedIn = scenario(({ game, alice }) => {
  game.supplyMana();
  const night = alice.put("battlefield", "Night of the Sweets' Revenge");
  const bears = alice.put("battlefield", "Grizzly Bears");
  alice.createToken("Food");

  alice.activate(night);
  alice.createToken("Food");
  game.resolveAll();
  expect(bears.power, "A second Food arrives in response, so the Bears get +2/+2").toBe(4);
  alice.card("Food Token").sacrifice();
  expect(bears.power, "Losing a Food afterwards changes nothing").toBe(4);
  expect(
    alice.put("battlefield", "Hill Giant", { asEffect: true }).power,
    "A Giant that comes later gets no bonus",
  ).toBe(3);
});
