import { expect, test } from "vitest";
import { prose } from "./page-sources.ts";

test("a page is indexed as it reads", () => {
  const body = `import Thing from "./thing.ts";

Pay {2}{W/U} for **a** <Card name="Zorgling" />,
or [for](/x/) <Card name="Vat">that vat</Card> (<Rule n="106.7" />). {/* unseen */}

<Playground src="a/b" />

## Why`;
  expect(prose(body)).toBe("Pay {2}{W/U} for a Zorgling, or for that vat (106.7). \nWhy");
});
