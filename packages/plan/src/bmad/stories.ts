import { decodeText } from "@pawl/process/text";
import type { Wording } from "../fields/wording.ts";
import type { SpecReader } from "../reading.ts";
import { readMarkdownSpec } from "../spec/markdown-spec.ts";
import { normalize } from "../text.ts";

type Story = Omit<Wording, "title"> & Partial<Wording>;

/** Gives a story's text: its own file, or else its section among the epics, where it starts out. */
export function storyFinder(
  location: string,
  readSpec: SpecReader,
): (key: string, numbers: string[]) => Story | null {
  const named = location.replace(/^\{project-root\}\/?/, "").replace(/\/$/, "");
  const isInside = /^[\w.][\w./ -]*$/.test(named) && !/\.\.|\.git\b/.test(named);
  const folders = ["", "stories/", ...(isInside ? [`${named}/`] : [])];
  const texts = new Map<string, string | null>();
  const textOf = (path: string): string | null => {
    if (!texts.has(path)) {
      const bytes = readSpec(path);
      texts.set(path, bytes && decodeText(bytes, path).replace(/\r\n?/g, "\n"));
    }
    return texts.get(path) ?? null;
  };

  return (key, [epic, number]) => {
    for (const folder of /^\w[\w.-]*$/.test(key) ? folders : []) {
      const text = textOf(`${folder}${key}.md`) ?? textOf(`${folder}story-${key}.md`);
      if (text !== null) return storyIn(text);
    }
    if (epic === undefined || number === undefined) return null;
    for (const folder of ["planning-artifacts/", "", "docs/", "_bmad-output/"]) {
      // Epics that are split into files have an index that links to each.
      const link = new RegExp(String.raw`\((?:\./)?(epic-${epic}(?:-[\w-]+)?\.md)`);
      const shard = link.exec(textOf(`${folder}epics/index.md`) ?? "")?.[1] ?? `epic-${epic}.md`;
      for (const file of ["epics.md", `epics/${shard}`]) {
        const section = sectionOf(textOf(folder + file) ?? "", `${epic}.${number}`);
        if (section !== null) return storyIn(section);
      }
      // Later epics get files of their own, under any name.
      const sections = [folder, `${folder}epics/`].flatMap((inner) =>
        (textOf(`${inner}epic*`)?.split("\n") ?? [])
          .filter(Boolean)
          .flatMap((file) => sectionOf(textOf(inner + file) ?? "", `${epic}.${number}`) ?? []),
      );
      const section = closestTo(key, sections);
      if (section !== null) return storyIn(section);
    }
    return null;
  };
}

/** Each such file may number its stories anew, so a heading has to have words of the key. */
function closestTo(key: string, sections: readonly string[]): string | null {
  const wordsOf = (line: string): string[] => line.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
  const words = new Set(wordsOf(key).filter((word) => !/^(?:story|and|the|for|with)$/.test(word)));
  const [best, second] = [...new Set(sections)]
    .map((text) => {
      const shared = wordsOf(text.split("\n", 1)[0] ?? "").filter((word) => words.has(word));
      return { text, shared: shared.length };
    })
    .sort((a, b) => b.shared - a.shared);
  if (best === undefined || best.shared === second?.shared) return null;
  return best.shared > 0 || words.size === 0 ? best.text : null;
}

function sectionOf(text: string, number: string): string | null {
  const name = number.replace(/[-.]/g, "[-.]");
  const heading = new RegExp(String.raw`^(#{2,5}) +\**Story ${name}(?![-.]?\w)`, "im").exec(text);
  if (heading === null) return null;
  const rest = text.slice(heading.index);
  const next = new RegExp(String.raw`\`\`\`[^]*?\`\`\`|\n#{1,${heading[1]?.length}} `, "g");
  return rest.slice(0, [...rest.matchAll(next)].find(([found]) => found[0] === "\n")?.index);
}

function storyIn(text: string): Story {
  const { title, description, acceptanceCriteria } = readMarkdownSpec(text, new Set());
  const name = normalize(/^Story [\w.-]+ ?[:–—-] *(.+)/i.exec(title)?.[1] ?? "");
  return { ...(name !== "" && { title: name }), description, acceptanceCriteria };
}
