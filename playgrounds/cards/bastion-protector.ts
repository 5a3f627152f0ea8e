import { expect, scenario } from "judgecall";

export const about = "Bastion Protector";

export const anyonesCommander = scenario(
  ({ alice, bob }) => {
    alice.put("battlefield", "Bastion Protector");
    const thalia = alice.put("battlefield", "Thalia, Guardian of Thraben", { commander: true });
    const isamaru = bob.put("battlefield", "Isamaru, Hound of Konda", { commander: true, controller: alice });
    const krenko = alice.put("battlefield", "Krenko, Mob Boss");

    expect([thalia.power, thalia.has("indestructible")], "Alice's own commander gets +2/+2 and indestructible").toEqual(
      [4, true],
    );
    expect([isamaru.power, isamaru.has("indestructible")], "So does Bob's commander, which she controls").toEqual([
      4,
      true,
    ]);
    expect([krenko.power, krenko.has("indestructible")], "A legend that is nobody's commander gets nothing").toEqual([
      3,
      false,
    ]);
  },
  { format: "commander" },
);

export const mustBeACreature = scenario(
  ({ game, alice }) => {
    game.supplyMana();
    alice.put("battlefield", "Bastion Protector");
    const isamaru = alice.put("battlefield", "Isamaru, Hound of Konda", { commander: true });

    expect(isamaru.has("indestructible"), "Isamaru is indestructible as a creature").toBe(true);
    alice.cast(alice.put("hand", "Song of the Dryads"), { targets: [isamaru] });
    game.resolve();
    expect(
      [isamaru.commander, isamaru.has("indestructible")],
      "As a Forest it is still Alice's commander, but isn't indestructible",
    ).toEqual([true, false]);
  },
  { format: "commander" },
);
