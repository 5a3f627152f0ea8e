import { expect, scenario } from "judgecall";

export const about = "Spellskite";

export const leavesFirst = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const skite = alice.put("battlefield", "Spellskite");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const shock = bob.put("hand", "Shock");

  bob.cast(shock, { targets: [bears] });
  alice.activate(skite, { targets: [shock] });
  skite.destroy();
  game.resolveAll();
  expect(bears.zone, "Spellskite is destroyed in response, and Shock kills the Bears").toBe("graveyard");
});

export const becomesIllegal = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const skite = alice.put("battlefield", "Spellskite");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const defense = alice.put("hand", "Blossoming Defense");
  const shock = bob.put("hand", "Shock");

  bob.cast(shock, { targets: [bears] });
  alice.activate(skite, { targets: [shock] });
  alice.cast(defense, { targets: [skite] });
  game.resolveAll();
  expect([bears.zone, skite.damage], "Spellskite gains hexproof in response, and Shock stays on the Bears").toEqual([
    "graveyard",
    0,
  ]);
});

export const oneOfSeveral = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const skite = alice.put("battlefield", "Spellskite");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const breath = bob.put("hand", "Frost Breath");

  bob.cast(breath, { targets: [bears, giant] });
  alice.activate(skite, { targets: [breath] });
  game.resolve();
  alice.choose(giant);
  expect(game.stack[0]?.targets, "Frost Breath still has two targets, with Spellskite in the Giant's place").toEqual([
    bears,
    skite,
  ]);
  alice.activate(skite, { targets: [breath] });
  game.resolveAll();
  expect([bears.tapped, skite.tapped, giant.tapped], "A second activation can't take the Bears' place as well").toEqual(
    [true, true, false],
  );
});

export const spoilsOtherTarget = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  game.startAt("precombat main", bob);
  const skite = alice.put("battlefield", "Spellskite");
  const bears = bob.put("battlefield", "Grizzly Bears");
  const giant = bob.put("battlefield", "Hill Giant");
  const cannibalize = bob.put("hand", "Cannibalize");

  bob.cast(cannibalize, { targets: [bears, giant] });
  alice.activate(skite, { targets: [cannibalize] });
  game.resolve();
  expect(
    game.stack[0]?.targets,
    "Cannibalize's targets must share a controller, so neither changes to Alice's Spellskite",
  ).toEqual([bears, giant]);
});

export const chooseWhich = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const skite = alice.put("battlefield", "Spellskite");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const giant = alice.put("battlefield", "Hill Giant");
  const warp = bob.put("hand", "Agony Warp");

  bob.cast(warp, { targets: [giant, bears] });
  alice.activate(skite, { targets: [warp] });
  expect(game.question, "Alice doesn't say which target as she activates it").toBeUndefined();
  game.resolve();
  alice.choose(bears);
  game.resolveAll();
  expect(
    [giant.power, bears.zone, skite.toughness],
    "She then picks the Bears, so Spellskite takes only Agony Warp's second part",
  ).toEqual([0, "battlefield", 1]);
});

export const anySpell = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const skite = alice.put("battlefield", "Spellskite");
  const charm = bob.put("hand", "Boros Charm");
  const opt = bob.put("hand", "Opt");

  bob.cast(charm, { modes: [0], targets: [alice] });
  alice.activate(skite, { targets: [charm] });
  game.resolveAll();
  expect(alice.life, "Alice can target a Charm that can't hit creatures, and it still hits her").toBe(16);

  bob.cast(opt);
  alice.activate(skite, { targets: [opt] });
  game.resolve();
  expect(game.stack[0]?.targets, "She can target Opt, which goes on having no targets").toEqual([]);
});
