import { expect, scenario } from "judgecall";

export const about = "Forsaken Miner";

export const oneCrimePerSpell = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const miner = alice.put("graveyard", "Forsaken Miner");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const breath = alice.put("hand", "Frost Breath");
  const counterspell = bob.put("hand", "Counterspell");

  alice.cast(breath, { targets: [bears, giant] });
  expect(
    game.stack.map((item) => item.source),
    "Frost Breath targets two of Bob's creatures, and the Miner triggers once, straight away",
  ).toEqual([miner, breath]);
  bob.cast(counterspell, { targets: [breath] });
  game.resolveAll();
  alice.choose(true);
  expect([bears.tapped, miner.zone], "The spell is countered, and the Miner still returns").toEqual([
    false,
    "battlefield",
  ]);
});

export const whatIsACrime = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const miner = alice.put("graveyard", "Forsaken Miner");
  const ooze = alice.put("battlefield", "Scavenging Ooze");
  const island = bob.put("graveyard", "Island");
  const ring = bob.put("battlefield", "Sol Ring");
  const opt = bob.put("hand", "Opt");

  alice.cast(alice.put("hand", "Giant Growth"), { targets: [ooze] });
  expect(game.stack[0]?.source, "Targeting her own creature is no crime").not.toBe(miner);
  alice.cast(alice.put("hand", "Shock"), { targets: [bob] });
  expect(game.stack[0]?.source, "Casting Shock at Bob is one, and the Miner triggers").toBe(miner);
  alice.activate(ooze, { targets: [island] });
  expect(game.stack[0]?.source, "So is activating an ability at a card in his graveyard").toBe(miner);
  alice.put("battlefield", "Manic Vandal", { asEffect: true });
  expect(
    [game.stack[0]?.source, game.stack[1]?.targets],
    "So is putting a trigger on the stack aimed at his Sol Ring",
  ).toEqual([miner, [ring]]);
  bob.cast(opt);
  alice.cast(alice.put("hand", "Counterspell"), { targets: [opt] });
  expect(game.stack[0]?.source, "So is targeting his spell").toBe(miner);
  bob.activate(bob.put("battlefield", "Prodigal Sorcerer"), { targets: [alice] });
  alice.cast(alice.put("hand", "Stifle"), { targets: game.stack.slice(0, 1) });
  expect(game.stack[0]?.source, "So is targeting his ability").toBe(miner);
});

export const targetsChanged = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const miner = alice.put("graveyard", "Forsaken Miner");
  const shock = alice.put("hand", "Shock");
  const bolt = alice.put("hand", "Lightning Bolt");

  alice.cast(shock, { targets: [alice] });
  bob.cast(bob.put("hand", "Swerve"), { targets: [shock] });
  game.resolve();
  expect(
    [game.stack.length, game.stack[0]?.targets],
    "Shock is turned from Alice to Bob, and that is no crime",
  ).toEqual([1, [bob]]);
  game.resolve();
  alice.cast(bolt, { targets: [bob] });
  bob.cast(bob.put("hand", "Swerve"), { targets: [bolt] });
  game.resolveAll();
  alice.choose(true);
  expect([alice.life, miner.zone], "Lightning Bolt is turned from Bob to Alice, and the Miner still returns").toEqual([
    17,
    "battlefield",
  ]);
});

export const withCastTriggers = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const miner = alice.put("graveyard", "Forsaken Miner");
  const guttersnipe = alice.put("battlefield", "Guttersnipe");
  const shock = alice.put("hand", "Shock");

  alice.cast(shock, { targets: [bob] });
  expect(
    game.isLegal(() => alice.choose([guttersnipe, miner])),
    "Alice could have Guttersnipe's trigger resolve first",
  ).toBe(true);
  alice.choose([miner, guttersnipe]);
  expect(
    game.stack.map((item) => item.source),
    "She puts the Miner's first, and both are above Shock",
  ).toEqual([miner, guttersnipe, shock]);
});
