import { expect, scenario } from "judgecall";

export const about = "An Offer You Can't Refuse";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bolt = alice.put("hand", "Lightning Bolt");
  const anOfferYouCantRefuse = bob.put("hand", "An Offer You Can't Refuse");
  const remand = alice.put("hand", "Remand");

  alice.cast(bolt, { targets: [bob] });
  bob.cast(anOfferYouCantRefuse, { targets: [bolt] });
  alice.cast(remand, { targets: [bolt] });
  game.resolveAll();
  expect(alice.cards("battlefield"), "With the Bolt gone from the stack, nobody gets Treasures").toEqual([]);
});
