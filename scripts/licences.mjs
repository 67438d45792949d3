// The licences of the code that is bundled ask for their notices to travel with it.
import { mkdirSync, writeFileSync } from "node:fs";
import license from "rollup-plugin-license";

const opening = `# Licences

Pawl bundles these packages, and its dashboard those in web/licences.md. A package that comes
without a text of its own is under the standard text of the licence that is named.
`;
const notices = new Map();

/** A plugin for one build. The builds end in any order, so each writes all that is known by then. */
export function collectLicences() {
  return license({ sourcemap: false, thirdParty: { multipleVersions: true, output: write } });
}

function write(packages) {
  for (const each of packages) notices.set(`${each.name} ${each.version}`, noticeOf(each));
  const sections = [...notices].map(([title, notice]) => `## ${title}\n\n${notice}\n`).sort();
  mkdirSync("dist", { recursive: true });
  writeFileSync("dist/licences.md", [opening, ...sections].join("\n"));
}

function noticeOf({ license, licenseText, noticeText, author }) {
  const terms = licenseText ?? [license, author?.text()].filter(Boolean).join(", by ");
  return [terms, noticeText].filter(Boolean).join("\n\n").trim();
}
