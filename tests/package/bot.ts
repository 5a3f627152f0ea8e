// A program that uses the installed package. .ci/tarball checks its types and runs it in plain Node.
import { ask, expect, lookUpCard, type Report, runScenario, scenario } from "judgecall";

function anthemMakesPower(power: number): Report {
  return runScenario(
    scenario(({ alice }) => {
      alice.put("battlefield", "Glorious Anthem");
      expect(alice.put("battlefield", "Grizzly Bears").power, "The Bears are bigger").toBe(power);
      // @ts-expect-error The types must know that there is no such zone.
      const _zone: Parameters<typeof alice.put>[0] = "pocket";
    }),
  );
}

const found = {
  "a true claim passes": anthemMakesPower(3).status === "passed",
  "a false claim fails": anthemMakesPower(2).status === "failed",
  "a script's error is in its report": runScenario("export default (").problem?.kind === "syntax",
  "a card is found": lookUpCard("grizzly bears").name === "Grizzly Bears",
  "two cards are played together": ask(["Glorious Anthem", "Grizzly Bears"]).situations.length > 0,
};
for (const [what, holds] of Object.entries(found)) if (!holds) throw new Error(`It isn't true that ${what}.`);
