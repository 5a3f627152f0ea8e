import { expect, scenario } from "judgecall";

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
