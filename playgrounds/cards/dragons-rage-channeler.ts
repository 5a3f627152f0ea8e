import { expect, scenario } from "judgecall";

export const about = "Dragon's Rage Channeler";

export const damageBecomesLethal = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const channeler = alice.put("battlefield", "Dragon's Rage Channeler");
  alice.put("graveyard", "Ornithopter");
  alice.put("graveyard", "Forest");
  const divination = alice.put("graveyard", "Divination");
  const shock = bob.put("hand", "Shock");
  const cremate = bob.put("hand", "Cremate");

  bob.cast(shock, { targets: [channeler] });
  game.resolveAll();
  expect(channeler.zone, "As a 3/3, the Channeler survives Shock").toBe("battlefield");
  bob.cast(cremate, { targets: [divination] });
  game.resolveAll();
  expect(channeler.zone, "Down to three card types, it dies").toBe("graveyard");
});

export const notSupertypes = scenario(({ alice }) => {
  const channeler = alice.put("battlefield", "Dragon's Rage Channeler");
  alice.put("graveyard", "Snow-Covered Forest");
  alice.put("graveyard", "Isamaru, Hound of Konda");
  expect(channeler.power, "A basic snow land and a legendary Dog are only two types").toBe(1);

  alice.put("graveyard", "Tarfire");
  expect(channeler.power, "A kindred instant makes it four").toBe(3);
});

export const otherTypes = scenario(({ alice }) => {
  const channeler = alice.put("battlefield", "Dragon's Rage Channeler");
  const ring = alice.put("graveyard", "Sol Ring");
  alice.put("graveyard", "Invasion of Zendikar");
  alice.put("graveyard", "Glorious Anthem");
  alice.put("graveyard", "Jace Beleren");
  expect(channeler.power, "An artifact, a battle, an enchantment and a planeswalker give delirium").toBe(3);

  ring.remove();
  alice.put("graveyard", "Divination");
  expect(channeler.power, "A sorcery can take the artifact's place").toBe(3);
});
