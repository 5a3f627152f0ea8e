import { expect, scenario } from "judgecall";

export const about = "Yavimaya Steelcrusher";

export const asItAttacks = scenario(({ game, alice }) => {
  const crusher = alice.put("battlefield", "Yavimaya Steelcrusher");
  const giant = alice.put("battlefield", "Hill Giant");

  alice.attack(crusher);
  expect(
    [crusher.tapped, game.question?.player],
    "Alice is asked about enlisting right after tapping her attacker",
  ).toEqual([true, alice]);
  alice.choose(giant);
  expect(
    [giant.tapped, crusher.power, game.stack.length, game.step],
    "The Giant is tapped, and the bonus waits on the stack before blockers",
  ).toEqual([true, 2, 1, "declare attackers"]);
  game.resolve();
  expect([crusher.power, crusher.toughness], "The Steelcrusher gets +3/+0").toEqual([5, 2]);

  game.advanceTo("precombat main", alice);
  alice.attack(crusher);
  alice.choose(false);
  game.advanceTo("end of combat");
  expect([giant.tapped, crusher.power], "Next turn the bonus is gone; she declines, and is never asked again").toEqual([
    false,
    2,
  ]);
});

export const whoCanEnlist = scenario(({ game, alice }) => {
  const crusher = alice.put("battlefield", "Yavimaya Steelcrusher");
  const bears = alice.put("battlefield", "Grizzly Bears", { tapped: true });
  const angel = alice.put("battlefield", "Serra Angel");
  const lions = alice.put("battlefield", "Savannah Lions", { summoningSick: true });
  const goblin = alice.put("battlefield", "Raging Goblin", { summoningSick: true });
  const giant = alice.put("battlefield", "Hill Giant");

  alice.attack(crusher, angel);
  expect(
    [bears, angel, lions].map((card) => game.isLegal(() => alice.choose(card))),
    "Alice can't enlist the tapped Bears, the attacking Angel or the new Lions",
  ).toEqual([false, false, false]);
  expect(
    [goblin, giant].map((card) => game.isLegal(() => alice.choose(card))),
    "She can enlist the new Goblin, which has haste, or the Giant",
  ).toEqual([true, true]);
  alice.choose(giant);
});

export const oneEach = scenario(({ game, alice }) => {
  const first = alice.put("battlefield", "Yavimaya Steelcrusher");
  const second = alice.put("battlefield", "Yavimaya Steelcrusher");
  const giant = alice.put("battlefield", "Hill Giant");
  const bears = alice.put("battlefield", "Grizzly Bears");

  alice.attack(first, second);
  expect(
    game.isLegal(() => alice.choose([giant, bears])),
    "Alice can't tap two creatures for one Steelcrusher",
  ).toBe(false);
  alice.choose(giant);
  expect(
    game.isLegal(() => alice.choose(giant)),
    "She can't use the Giant for the second one too",
  ).toBe(false);
  alice.choose(bears);
  game.chooseFreely();
  game.resolveAll();
  expect([first.power, second.power], "One gets the Giant's 3 and the other the Bears' 2").toEqual([5, 4]);
});
