import { ApiError, type RunOptions } from "@pawl/http/client";
import { useQuery } from "@tanstack/react-query";
import { useId, type ReactNode } from "react";
import { inPageWords, optionNamedIn } from "../advice.ts";
import { api } from "../api/session.ts";
import { Field } from "../parts/form.tsx";

const names = ["base", "parallel", "maxCost", "sample"] as const;
type Name = (typeof names)[number];

/** As they were typed. */
export type Typed = Partial<Record<Name, string>>;
export type Problems = Partial<Record<Name, { text: string }>>;

const numbers = {
  parallel: { label: "Agents at once", placeholder: "As configured" },
  maxCost: { label: "Most to spend, in dollars", placeholder: "As configured" },
  sample: { label: "Tasks to try first, as a sample", placeholder: "No sample" },
};

export function Options({
  project,
  typed,
  sent,
  problems,
  onChange,
}: {
  project: string;
  typed: Typed;
  /** What the problems are about. One goes as soon as its field is changed. */
  sent: RunOptions | undefined;
  problems: Problems;
  onChange: (typed: Typed) => void;
}): ReactNode {
  const list = useId();
  const { data } = useQuery({ queryKey: ["bases", project], queryFn: () => api.bases(project) });
  const field = (name: Name): Omit<Parameters<typeof Field>[0], "label"> => ({
    value: typed[name] ?? "",
    problem: optionsOf(typed)[name] === sent?.[name] ? problems[name] : undefined,
    onText: (text) => onChange({ ...typed, [name]: text }),
  });
  return (
    <div className="pair">
      <Field
        label="Base"
        list={list}
        placeholder={data?.default ?? "As configured"}
        {...field("base")}
      />
      {Object.entries(numbers).map(([name, texts]) => (
        <Field key={name} inputMode="decimal" {...texts} {...field(name as Name)} />
      ))}
      <datalist id={list}>
        {data?.bases.map((base) => (
          <option key={base} value={base} />
        ))}
      </datalist>
      {data?.default && (
        <p className="muted wide">
          The run branch is cut from{" "}
          <code>{meantBy(typed.base?.trim(), data.bases) ?? data.default}</code>.
        </p>
      )}
    </div>
  );
}

/** To the server, a branch's bare name means the remote's branch of that name. */
function meantBy(base: string | undefined, bases: readonly string[]): string | undefined {
  if (!base) return undefined;
  const hasRemote = bases.some((each) => each.startsWith("refs/heads/"));
  const remote = `${bases[0]?.split("/")[0]}/${base}`;
  return hasRemote && bases.includes(remote) ? remote : base;
}

/** What is no number is sent as it is, for the server to say what the field takes. */
export function optionsOf(typed: Typed): RunOptions {
  return Object.fromEntries(
    names.flatMap((name) => {
      const text = typed[name]?.trim();
      if (!text) return [];
      return [[name, name === "base" || !Number.isFinite(Number(text)) ? text : Number(text)]];
    }),
  );
}

/** The fields that a refusal blames, by their path or by their flag. */
export function problemsOf(error: Error | null, sent: RunOptions = {}): Problems {
  if (!(error instanceof ApiError)) return {};
  const given = names.filter((name) => name in sent);
  const invalid = given.flatMap((name) => {
    const text = error.fields[`options.${name}`];
    return text === undefined ? [] : [[name, { text }] as const];
  });
  if (invalid.length > 0) return Object.fromEntries(invalid);
  const named = optionNamedIn(`${error.message} ${error.cure}`, given);
  return named ? { [named]: { text: inPageWords(error.message) } } : {};
}
