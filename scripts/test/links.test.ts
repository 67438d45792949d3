import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";

const root = path.resolve(import.meta.dirname, "../..");
const read = (file: string) => fs.readFileSync(file, "utf8").replaceAll(/^```[^]*?^```/gm, "");

function anchorsIn(file: string) {
  return [...read(file).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

test("every link in the manual leads to a file, and to a heading in it", () => {
  const pages = execFileSync("git", ["ls-files", ":(glob)*.md", "docs/*.md"], { cwd: root });
  const links = String(pages)
    .trim()
    .split("\n")
    .flatMap((page) =>
      [...read(path.join(root, page)).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(
        ([, file, anchor]) => ({
          page,
          file: path.join(root, file ? path.dirname(page) : page, file),
          anchor,
        }),
      ),
    );
  expect(links.length).toBeGreaterThan(100);
  const broken = links.filter(
    ({ file, anchor }) => !fs.existsSync(file) || (anchor && !anchorsIn(file).includes(anchor)),
  );
  expect(
    broken.map(({ page, file, anchor }) => `${page}: ${path.relative(root, file)}#${anchor}`),
  ).toEqual([]);
});
