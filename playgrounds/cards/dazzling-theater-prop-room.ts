import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Dazzling Theater // Prop Room";

export const noChoice = scenario(
  ({ game, alice, bob, carol }) => {
    game.supplyMana();
    const bears = alice.put("battlefield", "Grizzly Bears", { tapped: true });
    const rubinia = alice.put("battlefield", "Rubinia Soulsinger", { tapped: true });
    const colossus = alice.put("battlefield", "Colossus of Sardia", { tapped: true });
    const giant = alice.put("battlefield", "Hill Giant", { tapped: true, counters: { stun: 1 } });
    bob.put("battlefield", "Claustrophobia", { attachedTo: bears });
    alice.cast(alice.put("hand", "Dazzling Theater // Prop Room"), { face: "Prop Room" });

    game.advanceTo("upkeep", bob);
    expect(rubinia.tapped, "Rubinia untaps in Bob's untap step, and Alice isn't asked").toBe(false);
    expect([colossus.tapped, bears.tapped], "So do the creatures that stay tapped only in her own untap step").toEqual([
      false,
      false,
    ]);
    expect(giant.tapped, "A stun counter works in any step, so the Giant stays tapped").toBe(true);
    game.advanceTo("upkeep", carol);
    expect(giant.tapped, "It untaps in Carol's").toBe(false);
  },
  { players: 3 },
);

export const sacrificedWhileCasting = scenario(({ game, alice }) => {
  alice.addMana("{W}{W}{W}{W}");
  alice.cast(alice.put("hand", "Dazzling Theater // Prop Room"), { face: "Dazzling Theater" });
  game.resolveAll();
  const theater = alice.card("Dazzling Theater");
  alice.put("battlefield", "Opalescence");
  alice.put("battlefield", "Ashnod's Altar");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const courser = alice.put("hand", "Centaur Courser");
  const wurm = alice.put("hand", "Siege Wurm");

  expectIllegal(
    () => alice.cast(courser, { helpers: [bears] }),
    "601.2h",
    "Alice can't sacrifice the Theater for two mana and still have the Bears convoke the Courser",
  );
  alice.addMana("{C}{C}");
  expect(
    alice.canCast(courser, { helpers: [bears] }),
    "With two mana from elsewhere, the Theater stays and the Bears can convoke it",
  ).toBe(true);
  alice.addMana("{G}{C}");
  alice.cast(wurm, { helpers: [bears] });
  expect(
    [theater.zone, bears.tapped, wurm.zone],
    "Siege Wurm has convoke of its own, so she can sacrifice the Theater and tap the Bears for it",
  ).toEqual(["graveyard", true, "stack"]);
});
