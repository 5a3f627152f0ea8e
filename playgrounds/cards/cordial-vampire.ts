import { expect, scenario } from "judgecall";

export const about = "Cordial Vampire";

export const dieTogether = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  alice.put("battlefield", "Cordial Vampire");
  const sengir = alice.put("battlefield", "Sengir Vampire");
  const noble = alice.put("battlefield", "Vampire Noble");
  bob.put("battlefield", "Grizzly Bears");
  const pyroclasm = alice.put("hand", "Pyroclasm");

  alice.cast(pyroclasm);
  game.resolve();
  game.chooseFreely();
  game.resolveAll();
  expect(noble.zone, "The 3/2 Vampire Noble dies to Pyroclasm before any counter can save it").toBe("graveyard");
  expect(
    sengir.counters("+1/+1"),
    "Sengir Vampire gets three counters, for Cordial Vampire, the Noble and the Bears",
  ).toBe(3);
});
