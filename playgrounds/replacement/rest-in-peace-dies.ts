import { expect, scenario } from "judgecall";

export const about = "Rest in Peace";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const rest = alice.put("battlefield", "Rest in Peace");
  bob.put("battlefield", "Zulaport Cutthroat");
  const traveler = bob.put("battlefield", "Doomed Traveler");
  const token = bob.put("battlefield", "Grizzly Bears", { token: true });
  const shock = alice.put("hand", "Shock");
  const secondShock = alice.put("hand", "Shock");
  const disenchant = bob.put("hand", "Disenchant");

  alice.cast(shock, { targets: [traveler] });
  game.resolveAll();
  expect(
    [traveler.zone, bob.cards("battlefield").filter((name) => name === "Spirit Token").length],
    "The Traveler is exiled and leaves no Spirit",
  ).toEqual(["exile", 0]);

  alice.cast(secondShock, { targets: [token] });
  game.resolveAll();
  expect(alice.life, "The Cutthroat triggers for neither the card nor the token").toBe(20);

  bob.cast(disenchant, { targets: [rest] });
  game.resolveAll();
  expect(rest.zone, "Destroyed, Rest in Peace exiles itself").toBe("exile");
  expect(disenchant.zone, "The spell that destroyed it reaches the graveyard").toBe("graveyard");
});
