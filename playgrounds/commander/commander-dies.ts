import { expect, scenario } from "judgecall";

export const about = "Zulaport Cutthroat";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  bob.put("battlefield", "Zulaport Cutthroat");
  const isamaru = bob.put("battlefield", "Isamaru, Hound of Konda", { commander: true });
  const murder = alice.put("hand", "Murder");

  alice.cast(murder, { targets: [isamaru] });
  game.resolveAll();
  expect(isamaru.zone, "Isamaru is in the graveyard when Bob is asked").toBe("graveyard");
  bob.choose(true);
  expect(isamaru.zone, "Bob moves him to the command zone").toBe("command");
  expect(alice.life, "The Cutthroat has triggered all the same").toBe(19);
});
