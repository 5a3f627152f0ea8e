import { expect, scenario } from "judgecall";

export const about = "Morphic Pool";

export const opponentLeft = scenario(
  ({ alice, carol }) => {
    const first = alice.put("battlefield", "Morphic Pool", { asEffect: true });
    expect(first.tapped, "Against Bob and Carol, the Pool enters untapped").toBe(false);

    carol.concede();
    const second = alice.put("hand", "Morphic Pool");
    alice.play(second);
    expect(second.tapped, "After Carol leaves, another enters tapped").toBe(true);
  },
  { players: 3 },
);
