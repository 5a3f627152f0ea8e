import { expectIllegal, scenario } from "judgecall";

export const about = "Jace Beleren";

export default scenario(({ game, alice }) => {
  game.supplyMana();
  const jace = alice.put("battlefield", "Jace Beleren");

  alice.activate(jace, { ability: 0 });
  game.resolveAll();
  expectIllegal(() => alice.activate(jace, { targets: [alice], ability: 1 }), "606.3", "Jace has been used this turn");
});
