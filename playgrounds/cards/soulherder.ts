import { expect, scenario } from "judgecall";

export const about = "Soulherder";

export const exiledCommander = scenario(
  ({ game, alice, bob }) => {
    game.supplyMana();
    const soulherder = alice.put("battlefield", "Soulherder");
    const isamaru = bob.put("battlefield", "Isamaru, Hound of Konda", { commander: true });
    const swords = alice.put("hand", "Swords to Plowshares");

    alice.cast(swords, { targets: [isamaru] });
    game.resolve();
    bob.choose(true);
    game.resolveAll();
    expect(
      [isamaru.zone, soulherder.counters("+1/+1")],
      "Bob moves his exiled commander to the command zone, and Soulherder still grows",
    ).toEqual(["command", 1]);
  },
  { format: "commander" },
);

export const savesUnearthed = scenario(({ game, alice }) => {
  game.supplyMana();
  const soulherder = alice.put("battlefield", "Soulherder");
  const zombie = alice.put("graveyard", "Dregscape Zombie");

  alice.activate(zombie);
  game.resolve();
  game.advanceTo("end");
  alice.choose([soulherder, zombie]);
  game.resolve();
  alice.choose(true);
  game.resolveAll();
  expect(zombie.zone, "Soulherder blinks the Zombie first, so unearth doesn't exile it").toBe("battlefield");
});

export const notYetBack = scenario(({ game, alice }) => {
  game.supplyMana();
  const soulherder = alice.put("battlefield", "Soulherder");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const mist = alice.put("hand", "Turn to Mist");

  alice.cast(mist, { targets: [bears] });
  game.resolveAll();
  game.advanceTo("end");
  alice.choose([mist, soulherder]);
  expect(
    [bears.zone, game.stack[1]?.targets],
    "Targets are chosen while the Bears are still in exile, so Soulherder can only aim at the Giant",
  ).toEqual(["exile", [giant]]);
});
