import fs from "node:fs";
import { callers, isNodes, siteOf } from "./call-site.mjs";

/** Whatever is not listed counts as a write. */
const reads =
  /^(access|close|createReadStream|exists|[fl]?stat(fs)?|glob|opendir|read.*|realpath|(un)?watch.*)$/;

const { existsSync, writeFileSync } = fs;

/** Calls that leave the disk as it is. */
const changesNothing = {
  open: (_, flags = "r") => flags === "r",
  mkdir: (folder) => existsSync(folder),
  rm: (file) => !fs.lstatSync(file, { throwIfNoEntry: false }),
  // write-file-atomic makes these calls with values that the file has already.
  write: (_, content) => content === "",
  chmod: (file, mode) => fs.statSync(file, { throwIfNoEntry: false })?.mode === mode,
  chown: (file, uid, gid) => {
    const stats = fs.statSync(file, { throwIfNoEntry: false });
    return stats?.uid === uid && stats.gid === gid;
  },
};

/** Reports each write to the file system, in any of Node's styles. */
export async function watchFiles(begin) {
  const handle = await fs.promises.open(process.execPath);
  await handle.close();
  for (const owner of [fs, fs.promises, Object.getPrototypeOf(handle)]) {
    for (const [key, { value }] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
      const name = key.replace(/Sync$/, "");
      const isCall = typeof value === "function" && /^(?!constructor|getAsyncId)[a-z]/.test(key);
      if (isCall && !reads.test(name)) owner[key] = watched(name, value, begin);
    }
  }
}

function watched(name, original, begin) {
  return function (...args) {
    const frames = callers();
    const isInner = frames.length === 0 || isNodes(frames[0]);
    if (isInner || changesNothing[name]?.(...args)) return original.apply(this, args);

    const [file, content] = args;
    const tear = (die) => {
      writeFileSync(file, content.slice(0, content.length / 2));
      die();
    };
    const canTear = name === "writeFile" && typeof file === "string";
    const { interrupt, end } = begin(
      siteOf(name, frames),
      canTear ? { "half-way through": tear } : {},
    );
    interrupt?.();

    const callback = args.at(-1);
    if (typeof callback === "function") {
      return original.call(this, ...args.slice(0, -1), (...results) => {
        end();
        callback(...results);
      });
    }
    let result;
    try {
      result = original.apply(this, args);
      return result instanceof Promise ? result.finally(end) : result;
    } finally {
      if (!(result instanceof Promise)) end();
    }
  };
}
