import { useMutation, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { api } from "../api/session.ts";
import { save, useObjectUrl } from "../parts/blobs.ts";
import { FirstFew, Fold } from "../parts/fold.tsx";
import { Failure } from "../parts/states.tsx";
import { counted } from "../words.ts";
import type { AttemptKey } from "./attempt-key.ts";

const isPicture = (name: string): boolean => /\.(png|jpe?g)$/i.test(name);

export function Artifacts({ at, names }: { at: AttemptKey; names: string[] }): ReactNode {
  const others = names.filter((name) => !isPicture(name));
  const download = useMutation({
    mutationFn: async (name: string) =>
      save(await api.artifact(...at, name), name.split("/").at(-1) ?? name),
  });
  return (
    <>
      <FirstFew items={names.filter(isPicture)} step={3}>
        {(name) => <Screenshot key={name} at={at} name={name} />}
      </FirstFew>
      {others.length > 0 && (
        <Fold title={`${counted(others.length, "file")} to download`}>
          <div className="chips">
            {others.map((name) => (
              <button key={name} onClick={() => download.mutate(name)}>
                {name}
              </button>
            ))}
          </div>
          <Failure error={download.error} />
        </Fold>
      )}
    </>
  );
}

function Screenshot({ at, name }: { at: AttemptKey; name: string }): ReactNode {
  const { data, error } = useQuery({
    queryKey: ["artifact", ...at, name],
    queryFn: () => api.artifact(...at, name),
    staleTime: Infinity,
  });
  const url = useObjectUrl(data);
  return (
    <figure>
      {url ? (
        <a href={url} target="_blank" rel="noreferrer">
          <img src={url} alt={`Screenshot ${name}`} />
        </a>
      ) : (
        <Failure error={error} />
      )}
      <figcaption className="muted">{name}</figcaption>
    </figure>
  );
}
