/** No forge tells logins or repositories apart by case. */
export function sameName(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

export function ownerOf(repository: string): string {
  return repository.slice(0, repository.lastIndexOf("/"));
}

/** For a name or a branch in a request's path, with its slashes kept. */
export function inPath(name: string): string {
  return name.split("/").map(encodeURIComponent).join("/");
}

/** A path under a forge's web address, which may itself end in a folder. */
export function under(url: URL, path: string): string {
  return `${url.origin}${url.pathname.replace(/\/+$/, "")}/${path}`;
}
