import { ApiError } from "@pawl/http/client";
import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";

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
  return (
    <p role="alert" className="problem">
      {error instanceof ApiError
        ? `${error.message}\n${error.cure}`
        : "The server cannot be reached."}
    </p>
  );
}

export function Empty({ children }: { children: ReactNode }): ReactNode {
  return <p className="empty">{children}</p>;
}
