import type { Finding } from "../library/finding.ts";

/** A finding as the workflow command that makes GitHub show it on a pull request's diff. */
export function annotation({ file, line, message, fix }: Finding): string {
  const path = file.replace(/[%\r\n:,]/g, encodeURIComponent);
  return `::error file=${path},line=${line}::${`${message} ${fix}`.trim().replace(/[%\r\n]/g, encodeURIComponent)}`;
}
