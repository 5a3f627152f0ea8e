import { expect, scenario } from "judgecall";

export const about = "Relentless Rats";

export default scenario(
  ({ alice }) => {
    alice.put("command", "Marrow-Gnawer");
    const rats = alice.put("battlefield", "Relentless Rats");
    alice.put("battlefield", "Relentless Rats");

    expect(rats.power, "Alice's Commander deck has two Relentless Rats, which pump each other").toBe(3);
  },
  { format: "commander" },
);
