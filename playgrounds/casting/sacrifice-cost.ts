import { expect, expectIllegal, scenario } from "judgecall";

export const about = "Altar's Reap";

export default scenario(({ game, alice, bob }) => {
  game.supplyMana();
  const bears = alice.put("battlefield", "Grizzly Bears");
  const elves = alice.put("battlefield", "Llanowar Elves");
  const reap = alice.put("hand", "Altar's Reap");
  const shock = bob.put("hand", "Shock");

  alice.cast(reap);
  expectIllegal(() => bob.cast(shock, { targets: [bears] }), "117.1", "Bob can't act while Alice is paying");
  expectIllegal(() => alice.choose([bears, elves]), "601.2h", "She can't sacrifice two creatures");

  alice.choose(bears);
  expectIllegal(
    () => bob.cast(shock, { targets: [bears] }),
    "601.2c",
    "When Bob can respond, the Bears are no longer there to target",
  );

  game.resolveAll();
  expect([alice.cards("hand").length, alice.cards("battlefield")], "One creature pays for the spell").toEqual([
    2,
    ["Llanowar Elves"],
  ]);
});
