import { expect, scenario } from "judgecall";

export const about = "Cursed Totem";

export const whatIsActivated = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const sorcerer = alice.put("battlefield", "Prodigal Sorcerer");
  const student = alice.put("battlefield", "Student of Warfare");
  alice.put("battlefield", "Soul Warden");

  expect(
    [alice.canActivate(sorcerer), alice.canActivate(student)],
    "At first Alice can use the Sorcerer, and level up the Student",
  ).toEqual([true, true]);
  bob.put("battlefield", "Cursed Totem");
  expect(alice.canActivate(sorcerer), "The Totem stops the Sorcerer's ability, which has a cost and a colon").toBe(
    false,
  );
  expect(alice.canActivate(student), "It stops level up, a keyword that stands for such an ability").toBe(false);
  alice.put("battlefield", "Grizzly Bears", { asEffect: true });
  game.resolve();
  expect(alice.life, "Soul Warden's ability has no colon, and still works").toBe(21);
});
