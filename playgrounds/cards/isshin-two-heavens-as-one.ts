import { expect, scenario } from "judgecall";

export const about = "Isshin, Two Heavens as One";

export const separateTargets = scenario(({ game, alice }) => {
  alice.put("battlefield", "Isshin, Two Heavens as One");
  const titan = alice.put("battlefield", "Sun Titan");
  const bears = alice.put("graveyard", "Grizzly Bears");
  const ring = alice.put("graveyard", "Sol Ring");

  alice.attack(titan);
  alice.choose(bears);
  alice.choose(ring);
  expect(
    game.stack.map((item) => item.targets),
    "The Titan's two triggers have different targets",
  ).toEqual([[ring], [bears]]);
  game.resolve();
  alice.choose(true);
  game.resolve();
  alice.choose(false);
  expect([ring.zone, bears.zone], "Alice says yes to one and no to the other").toEqual(["battlefield", "graveyard"]);
});

export const separateModes = scenario(({ game, alice }) => {
  alice.put("battlefield", "Isshin, Two Heavens as One");
  const gargaroth = alice.put("battlefield", "Elder Gargaroth");

  alice.attack(gargaroth);
  alice.choose(1);
  alice.choose(2);
  game.resolveAll();
  expect(
    [alice.life, alice.cards("hand").length],
    "One of the Gargaroth's triggers gains life, and the other draws",
  ).toEqual([23, 1]);
});

export const onlyAttackTriggers = scenario(({ game, alice }) => {
  alice.put("battlefield", "Isshin, Two Heavens as One");
  const emmara = alice.put("battlefield", "Emmara, Soul of the Accord");
  const herald = alice.put("battlefield", "Herald of Faith");
  alice.put("battlefield", "Chivalric Alliance");

  alice.attack(emmara, herald);
  game.chooseFreely();
  game.resolveAll();
  expect(
    [alice.life, alice.cards("hand").length],
    "The Herald's attack trigger and the Alliance's each happen twice",
  ).toEqual([24, 2]);
  expect(
    alice.cards("battlefield").filter((name) => name === "Soldier Token"),
    "Emmara becomes tapped by attacking, and makes only one Soldier",
  ).toHaveLength(1);
});
