import { posix } from "node:path";
import { shellQuote } from "@pawl/process";
import { blockParser } from "../blocks.ts";
import { messageOf } from "../message.ts";
import type { Tool } from "../parser.ts";
import { distinct } from "../selection.ts";

/** The compiler and `go vet` print alike, and vetting a package also compiles it and its tests. */
export const goBuild: Tool = {
  name: "go vet",
  parser: () =>
    blockParser({
      head: /^(?:vet: )?(\S+\.go):(\d+):\d+: (.+)$/,
      end: /^(?!\t)/,
      read: ([file, line, message = ""], body) => ({
        file,
        line,

        message: messageOf([message, ...body]),
      }),
    }),
  rerun(problems, call) {
    const folders = distinct(problems.map(({ file }) => file && posix.dirname(file)));
    const packages = folders.map((folder) => shellQuote(folder === "." ? "." : `./${folder}`));
    return [call.start("", "-tags"), ...packages].join(" ");
  },
};
