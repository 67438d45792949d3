import type { Folder } from "./folder.ts";
import { GO } from "./languages.ts";
import { asItIs, type Toolchain } from "./steps.ts";

/** gofmt would walk into the folders that the go command leaves alone. */
const SOURCES = String.raw`find . \( -name vendor -o -name testdata -o -name node_modules -o -name '[._]?*' \) -prune -o -type f -name '*.go' -print0`;
/** `gofmt -l` exits with 0 whatever it lists. */
const GOFMT_CHECK = `files=$(${SOURCES} | xargs -0 gofmt -l) && echo "$files" && test -z "$files"`;
const GOFMT_FIX = `for file in "$@"; do case "/$file" in */vendor/*|*/testdata/*) ;; *.go) gofmt -w -- "$file";; esac; done`;

export function detectGo(root: Folder): Toolchain | null {
  if (!root.has("go.mod")) return null;
  return {
    name: "Go",
    language: GO,
    checks: [
      { step: "format", name: "gofmt", run: GOFMT_CHECK },
      { step: "lint", name: "go-vet", run: "go vet ./..." },
      { step: "test", name: "go-test", run: "go test ./..." },
    ],
    setup: [],
    fix: [GOFMT_FIX],
    explain: (command) => (/^go (?:test|vet) /.test(command) ? asItIs(command) : null),
  };
}
