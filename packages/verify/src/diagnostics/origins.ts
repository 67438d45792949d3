/** The package that a line came from, as far as its task runner tells. For the root both are null. */
export interface Origin {
  /** The same for all the lines of one script. */
  key: string;
  folder: string | null;
  packageName: string | null;
}

const PNPM_START = /^(\S+) ([\w:.-]+)\$ (.+)$/;
const TURBO_START = /^(([^\s:]+):\S+): cache (?:miss|hit|bypass)\b/;
const PREFIX = /^(\S+(?: [\w:.-]+)??):(?: |$)/;
/** npm and pnpm name the package before they run its script, and pnpm its folder too. */
const SCRIPT_START = /^> (@?[^\s@]+)@\S* [\w:.-]+(?: (\/.*))?$/;
const MAX_ORIGINS = 500;

/**
 * Takes off what Turborepo and `pnpm -r` put before each line. A prefix counts only after its task
 * was announced, since much other output looks like one.
 */
export class Origins {
  readonly #prefixed = new Map<string, Origin>();
  #unprefixed: Origin = { key: "", folder: null, packageName: null };
  #scripts = 0;
  /** Some task's output was hidden, or could not be followed. */
  isIncomplete = false;

  split(line: string): { origin: Origin; text: string } {
    const [, folder, script, command] = PNPM_START.exec(line) ?? [];
    if (folder !== undefined) {
      const origin = this.#announce({ key: `${folder} ${script}`, folder, packageName: null });
      return { origin, text: `$ ${command}` };
    }
    const [, key, packageName = null] = TURBO_START.exec(line) ?? [];
    if (key !== undefined) this.#announce({ key, folder: null, packageName });
    if (/\bcache hit\b.*, suppressing logs/.test(line)) this.isIncomplete = true;

    const [prefix = "", name = ""] = /^(\S+):(?: |$)/.exec(line) ?? PREFIX.exec(line) ?? [];
    const origin = this.#prefixed.get(name);
    if (origin !== undefined) return { origin, text: line.slice(prefix.length) };
    this.#followScript(line);
    return { origin: this.#unprefixed, text: line };
  }

  #announce(origin: Origin): Origin {
    if (this.#prefixed.size < MAX_ORIGINS) this.#prefixed.set(origin.key, origin);
    else this.isIncomplete = true;
    return this.#prefixed.get(origin.key) ?? this.#unprefixed;
  }

  #followScript(line: string): void {
    const [, packageName, folder = null] = SCRIPT_START.exec(line) ?? [];
    if (packageName === undefined || this.#scripts++ >= MAX_ORIGINS) return;
    this.#unprefixed = { key: `> ${packageName}`, folder, packageName };
  }
}
