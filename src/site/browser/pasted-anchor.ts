// The rule numbers in this file are never migrated.
/** The rule or section that an anchor pasted on /rules/ means: Yawgatog's "#R70219b", or our own "#702.19b". */
export function ruleOfAnchor(hash: string): { section: string; rule: string | undefined } | undefined {
  const [, section, rest] = /^#R?(\d{3})\.?(\d+[a-z]{0,2})?\.?$/i.exec(hash) ?? [];
  return section === undefined ? undefined : { section, rule: rest && `${section}.${rest.toLowerCase()}` };
}

/** Goes on to that rule, if the contents on this page list its section. */
export function followPastedAnchor(): void {
  const found = ruleOfAnchor(location.hash);
  const link = found && document.querySelector<HTMLAnchorElement>(`.chapters a[href$="/${found.section}/"]`);
  if (link) location.replace(found.rule ? `${link.href}#${found.rule}` : link.href);
}

/** Where an address such as /rules/702.19b or /rules/702/19b, which has no page, should have led. */
export function ruleAddress(path: string): string | undefined {
  const [, folder, typed = ""] = /^(.*\/rules\/)(\d{3}[./]?\w+)\.?\/?$/.exec(path) ?? [];
  const found = ruleOfAnchor(`#${typed.replace("/", ".")}`);
  return found?.rule && `${folder}${found.section}/#${found.rule}`;
}
