import { ApiError } from "@pawl/http/client";
import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { inPageWords, splitCure } from "../advice.ts";
import { Fold } from "./fold.tsx";
import { ForWriters } from "./rights.tsx";
import { Verbatim } from "./text.tsx";

/** Old data stays on the screen while the server is away. The page's banner says that it is old. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: Pick<UseQueryResult<Data>, "data" | "error">;
  children: (data: Data) => ReactNode;
}): ReactNode {
  if (query.data !== undefined) return children(query.data);
  return query.error ? (
    <Failure error={query.error} />
  ) : (
    <p className="empty" role="status">
      Loading…
    </p>
  );
}

export function Failure({ error }: { error: Error | null }): ReactNode {
  if (error === null) return null;
  const { message, cure } =
    error instanceof ApiError ? error : { message: "The server cannot be reached.", cure: null };
  return (
    <div role="alert" className="problem">
      <Explanation message={message} cure={cure} />
    </div>
  );
}

/** One of Pawl's own messages. What needs a terminal is folded away. */
export function Explanation({
  message,
  cure,
}: {
  message: string;
  cure: string | null;
}): ReactNode {
  // What follows the first line is mostly what a program printed.
  const [cause = "", ...details] = message.split("\n");
  const { here, hasMore } = splitCure(cure ?? "");
  return (
    <>
      <p>{inPageWords(cause)}</p>
      {details.length > 0 && <Verbatim label="Details">{details.join("\n")}</Verbatim>}
      <ForWriters>
        {here && <p>{here}</p>}
        {hasMore && <Fold title="From a terminal">{cure}</Fold>}
      </ForWriters>
    </>
  );
}

export function Empty({ children }: { children: ReactNode }): ReactNode {
  return <p className="empty">{children}</p>;
}
