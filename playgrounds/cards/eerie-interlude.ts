import { expect, scenario } from "judgecall";

export const about = "Eerie Interlude";

export const comesBackBare = scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const interlude = alice.put("hand", "Eerie Interlude");
  const bears = alice.put("battlefield", "Grizzly Bears", { counters: { "+1/+1": 2 } });
  const pacifism = bob.put("battlefield", "Pacifism", { attachedTo: bears });
  const splitter = alice.put("battlefield", "Bonesplitter", { attachedTo: bears });

  alice.cast(interlude, { targets: [bears] });
  game.advanceTo("end");
  game.resolveAll();
  expect(bob.cards("graveyard"), "Bob's Aura goes to his graveyard").toEqual([pacifism.name]);
  expect([splitter.zone, splitter.attachedTo], "Bonesplitter stays, unattached").toEqual(["battlefield", undefined]);
  expect([bears.zone, bears.counters("+1/+1")], "The Bears return without counters").toEqual(["battlefield", 0]);
});

export const tokensGone = scenario(({ game, alice }) => {
  game.supplyMana();
  const interlude = alice.put("hand", "Eerie Interlude");
  const token = alice.put("battlefield", "Grizzly Bears", { token: true });
  const giant = alice.put("battlefield", "Hill Giant");

  alice.cast(interlude, { targets: [token, giant] });
  game.advanceTo("end");
  game.resolveAll();
  expect([token.exists, alice.cards("battlefield")], "The Giant returns, and the token has ceased to exist").toEqual([
    false,
    ["Hill Giant"],
  ]);
});

export const frontFace = scenario(({ game, alice }) => {
  game.supplyMana();
  const interlude = alice.put("hand", "Eerie Interlude");
  const delver = alice.put("battlefield", "Insectile Aberration");

  alice.cast(interlude, { targets: [delver] });
  game.advanceTo("end");
  game.resolveAll();
  expect([delver.zone, delver.name], "Insectile Aberration comes back as Delver of Secrets").toEqual([
    "battlefield",
    "Delver of Secrets",
  ]);
});
