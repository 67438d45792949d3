import { createHash } from "node:crypto";
import path from "node:path";

/** The file that exists once some engine has died at the point. */
export function claimFile(folder, point) {
  return path.join(folder, createHash("sha1").update(point).digest("hex"));
}
