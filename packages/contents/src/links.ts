/** Every link of a tree: its path and its target. */
export type Links = ReadonlyMap<string, string>;

/** The links that lead out of the repository now, and did not already. */
export function newEscapes(before: Links, after: Links): string[] {
  const old = [...before].filter(([link]) => leadsOut(link, before));
  const wasThere = (link: string, target: string): boolean =>
    old.some(([was, to]) => to === target && (was === link || !after.has(was)));
  return [...after]
    .filter(([link, target]) => leadsOut(link, after) && !wasThere(link, target))
    .map(([link]) => link);
}

/** Follows a path as the system would. `.git` is no part of what is committed, so it counts as outside. */
function leadsOut(link: string, links: Links): boolean {
  const reached: string[] = [];
  const ahead = link.split("/");
  // After as many hops as Linux allows, it is a loop, which leads nowhere.
  for (let hops = 0; ahead.length > 0 && hops <= 40;) {
    const name = ahead.shift() ?? "";
    if (name === "" || name === ".") continue;
    if (name.toLowerCase() === ".git") return true;
    if (name === "..") {
      if (reached.pop() === undefined) return true;
      continue;
    }
    const target = links.get([...reached, name].join("/"));
    if (target === undefined) reached.push(name);
    else if (/^(?:\/|[A-Za-z]:[\\/])/.test(target)) return true;
    else {
      ahead.unshift(...target.split("/"));
      hops++;
    }
  }
  return false;
}
