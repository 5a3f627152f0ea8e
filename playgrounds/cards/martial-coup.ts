import { expect, scenario } from "judgecall";

export const about = "Martial Coup";

export const xNotMana = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const sphere = bob.put("battlefield", "Sphere of Resistance");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const first = alice.put("hand", "Martial Coup");
  const second = alice.put("hand", "Martial Coup");

  alice.cast(first, { x: 4 });
  game.resolve();
  expect(bears.zone, "Taxed to seven mana with X = 4, it destroys nothing").toBe("battlefield");
  sphere.destroy();
  alice.put("battlefield", "Pearl Medallion");
  alice.cast(second, { x: 5 });
  game.resolve();
  expect(bears.zone, "Reduced to six mana with X = 5, it destroys the Bears").toBe("graveyard");
});

export const noTimeToRespond = scenario(({ game, alice }) => {
  game.supplyMana();
  const kathari = alice.put("battlefield", "Skeletal Kathari");
  const warden = alice.put("battlefield", "Soul Warden");
  const coup = alice.put("hand", "Martial Coup");

  alice.cast(coup, { x: 5 });
  game.resolve();
  game.chooseFreely();
  expect(
    [kathari.zone, warden.zone],
    "By the time Alice can act, the Kathari that she wanted to regenerate is dead, as is Soul Warden",
  ).toEqual(["graveyard", "graveyard"]);
  game.resolveAll();
  expect(
    [alice.life, alice.cards("battlefield").length],
    "The five Soldiers entered first, so the Warden saw them and Alice gains 5",
  ).toEqual([25, 5]);
});
