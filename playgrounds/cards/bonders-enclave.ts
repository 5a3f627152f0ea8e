import { expect, scenario } from "judgecall";

export const about = "Bonders' Enclave";

export const checkedOnlyOnce = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const enclave = alice.put("battlefield", "Bonders' Enclave");
  const angel = alice.put("battlefield", "Serra Angel");
  const murder = bob.put("hand", "Murder");

  alice.activate(enclave, { ability: 1 });
  expect(
    [game.stack.length, enclave.tapped, game.priority],
    "The ability is activated and paid for before Bob gets priority",
  ).toEqual([1, true, alice]);
  bob.cast(murder, { targets: [angel] });
  game.resolveAll();
  expect(
    [angel.zone, alice.cards("hand").length],
    "He kills her only big creature in response, and she draws anyway",
  ).toEqual(["graveyard", 1]);
});
