import { expect, scenario } from "judgecall";

export const about = ["Swan Song", "An Offer You Can't Refuse"];

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = bob.put("battlefield", "Grizzly Bears");
  const decay = alice.put("hand", "Abrupt Decay");
  const swanSong = bob.put("hand", "Swan Song");
  const anOfferYouCantRefuse = bob.put("hand", "An Offer You Can't Refuse");

  alice.cast(decay, { targets: [bears] });
  bob.cast(swanSong, { targets: [decay] });
  game.resolve();
  expect(decay.zone, "Swan Song resolves, but Abrupt Decay isn't countered").toBe("stack");
  expect(alice.cards("battlefield").length, "Alice gets the Bird").toBe(1);

  bob.cast(anOfferYouCantRefuse, { targets: [decay] });
  game.resolveAll();
  expect(alice.cards("battlefield").length, "The Offer gives her two Treasures as well").toBe(3);
  expect(bears.zone, "Abrupt Decay resolves in the end").toBe("graveyard");
});
