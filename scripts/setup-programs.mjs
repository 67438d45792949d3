// Installs ahead of the live tests, so that no download counts against a test's time.
import { installKit, kits } from "./programs.mjs";

for (const kit of Object.keys(kits)) await installKit(kit);
