import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Troublemaker Ouphe";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const thopter = alice.put("battlefield", "Ornithopter");
  const anthem = alice.put("battlefield", "Glorious Anthem");
  const token = alice.put("battlefield", "Grizzly Bears", { token: true });
  alice.put("battlefield", "Hill Giant");
  const ring = bob.put("battlefield", "Sol Ring");
  const ouphe = alice.put("hand", "Troublemaker Ouphe");

  expectIllegal(() => alice.cast(ouphe, { paying: { bargain: 2 } }), "601.2b", "Alice can't bargain twice");

  alice.cast(ouphe, { paying: { bargain: 1 } });
  expect(game.question?.options, "She may give up an artifact, an enchantment or a token, but not the Giant").toEqual([
    thopter,
    anthem,
    token,
  ]);
  expectIllegal(() => alice.choose([thopter, token]), "601.2h", "She can't sacrifice two of them");

  alice.choose(token);
  game.resolveAll();
  expect(ring.zone, "With the cost paid, the Ouphe was bargained").toBe("exile");
});
