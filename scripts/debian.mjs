// Debian's packages, for what the tests need and conda-forge lacks.
import { spawnSync } from "node:child_process";

const isQuietlyTrue = (program, ...args) =>
  spawnSync(program, args, { stdio: "ignore" }).status === 0;

export const isProgram = (name) =>
  isQuietlyTrue("sh", "-c", 'test -x "$(command -v "$1")"', "sh", name);

/** Whether the packages are there afterwards. It takes apt, and root or a sudo that asks nothing. */
export function installPackages(names) {
  if (!isProgram("apt-get")) return false;
  if (isQuietlyTrue("dpkg", "--status", ...names)) return true;
  const isRoot = process.getuid() === 0;
  if (!isRoot && !isQuietlyTrue("sudo", "-n", "true")) return false;
  console.error(`Installing the system's packages: ${names.join(", ")}.`);
  const aptGet = (...args) => {
    const command = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", ...args];
    const [program, ...rest] = isRoot ? command : ["sudo", "-n", ...command];
    return spawnSync(program, rest, { stdio: ["ignore", "ignore", "inherit"] }).status === 0;
  };
  // One unreachable source fails the update, although the others may well have the packages.
  aptGet("update");
  return aptGet("install", "-y", "--no-install-recommends", "-oDPkg::Lock::Timeout=120", ...names);
}
