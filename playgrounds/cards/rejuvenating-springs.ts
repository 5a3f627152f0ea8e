import { expect, scenario } from "judgecall";

export const about = "Rejuvenating Springs";

export const opponentsNow = scenario(
  ({ alice, carol, dave }) => {
    const first = alice.put("battlefield", "Rejuvenating Springs", { asEffect: true });
    expect(first.tapped, "With three opponents, the Springs enter untapped").toBe(false);

    carol.concede();
    dave.concede();
    const second = alice.put("hand", "Rejuvenating Springs");
    alice.play(second);
    expect(second.tapped, "With only Bob left, another enters tapped").toBe(true);
  },
  { players: 4 },
);

export const putInTapped = scenario(
  ({ game, alice }) => {
    game.supplyMana();
    const springs = alice.put("graveyard", "Rejuvenating Springs");
    const reclamation = alice.put("hand", "Splendid Reclamation");

    alice.cast(reclamation);
    game.resolveAll();
    expect(
      [springs.zone, springs.tapped],
      "Despite Alice's two opponents, Splendid Reclamation returns the Springs tapped",
    ).toEqual(["battlefield", true]);
    expect(alice.canActivate(springs), "She can't tap them for mana").toBe(false);

    const played = alice.put("hand", "Rejuvenating Springs");
    alice.play(played);
    expect(alice.canActivate(played), "One that she plays from her hand is ready to use").toBe(true);
  },
  { players: 3 },
);
