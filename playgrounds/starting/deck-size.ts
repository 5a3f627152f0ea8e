import { expect, scenario } from "judgecall";

export const about = "Relentless Rats";

export default scenario(({ alice }) => {
  const rats = alice.put("battlefield", "Relentless Rats");
  alice.put("battlefield", "Relentless Rats");
  alice.put("battlefield", "Relentless Rats");
  alice.put("battlefield", "Relentless Rats");
  alice.put("battlefield", "Relentless Rats");

  expect(rats.power, "Alice has five Relentless Rats, and each gets +4/+4 from the others").toBe(6);
});
