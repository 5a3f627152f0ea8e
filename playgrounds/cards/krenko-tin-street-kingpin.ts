import { expect, scenario } from "judgecall";

export const about = "Krenko, Tin Street Kingpin";

export const killedInResponse = scenario(({ game, alice }) => {
  const krenko = alice.put("battlefield", "Krenko, Tin Street Kingpin", { counters: { "+1/+1": 2 } });

  alice.attack(krenko);
  krenko.destroy();
  game.resolve();
  expect(
    alice.cards("battlefield"),
    "Krenko died with 3 power and gets no new counter, so Alice makes three Goblins",
  ).toEqual(["Goblin Token", "Goblin Token", "Goblin Token"]);
});

export const tokensStayHome = scenario(({ game, alice }) => {
  const krenko = alice.put("battlefield", "Krenko, Tin Street Kingpin");
  alice.put("battlefield", "Fervor");

  alice.attack(krenko);
  game.resolve();
  const goblin = alice.card("Goblin Token");
  expect([goblin.has("haste"), goblin.attacking], "A new Goblin has haste, but isn't attacking").toEqual([true, false]);
  expect(alice.canAttack(goblin), "It is too late to declare it as an attacker").toBe(false);
});
