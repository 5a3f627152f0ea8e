import { expect, scenario } from "judgecall";

export const about = "Noxious Gearhulk";

export const indestructible = scenario(({ game, alice, bob }) => {
  const myr = bob.put("battlefield", "Darksteel Myr");

  alice.put("battlefield", "Noxious Gearhulk", { asEffect: true });
  expect(game.stack[0]?.targets, "The Gearhulk targets the Myr").toEqual([myr]);
  game.resolveAll();
  game.chooseFreely(true);
  expect([myr.zone, alice.life], "The Myr survives, and Alice gains no life").toEqual(["battlefield", 20]);
});

export const exiledInstead = scenario(({ game, alice, bob }) => {
  const giant = bob.put("battlefield", "Hill Giant");
  bob.put("battlefield", "Rest in Peace");

  alice.put("battlefield", "Noxious Gearhulk", { asEffect: true });
  game.resolveAll();
  alice.choose(true);
  expect([giant.zone, alice.life], "The Giant goes to exile, and Alice gains 3 life").toEqual(["exile", 23]);
});

export const lastToughness = scenario(({ game, alice, bob }) => {
  bob.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 3 } });

  alice.put("battlefield", "Noxious Gearhulk", { asEffect: true });
  game.resolveAll();
  alice.choose(true);
  expect(alice.life, "The Bears were 5/5 with their counters, so Alice gains 5").toBe(25);
});
