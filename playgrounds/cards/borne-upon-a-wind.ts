import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Borne Upon a Wind";

export const spellsOnly = scenario(({ game, alice, bob }) => {
  game.startAt("end", bob);
  game.supplyMana();
  const wind = alice.put("hand", "Borne Upon a Wind");
  const divination = alice.put("hand", "Divination");
  const bears = alice.put("battlefield", "Grizzly Bears");
  const splitter = alice.put("battlefield", "Bonesplitter");

  alice.cast(wind);
  game.resolve();
  expect(alice.canCast(divination), "Alice can cast a sorcery in Bob's end step").toBe(true);
  expectIllegal(() => alice.activate(splitter, { targets: [bears] }), "602.5d", "She still can't equip then");
});
