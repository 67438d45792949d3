import { useEffect, useRef, type ReactNode } from "react";
import { Link, Route, Switch, useLocation } from "wouter";
import { useCaller } from "./api/queries.ts";
import { isRefusal, isSignedIn, signOut } from "./api/session.ts";
import { hasReturned } from "./navigation.ts";
import { NewRun } from "./new-run/new-run.tsx";
import { Overview } from "./overview/overview.tsx";
import { Boundary } from "./parts/boundary.tsx";
import { CanWrite, ForWriters } from "./parts/rights.tsx";
import { Empty, Loaded } from "./parts/states.tsx";
import { RunFrame } from "./run/run-frame.tsx";
import { SignIn } from "./sign-in.tsx";

export function App({ linkProblem }: { linkProblem: string | null }): ReactNode {
  if (isSignedIn()) return <SignedIn linkProblem={linkProblem} />;
  return (
    <Page>
      <SignIn problem={linkProblem} />
    </Page>
  );
}

function SignedIn({ linkProblem }: { linkProblem: string | null }): ReactNode {
  const caller = useCaller();
  const { data, error, dataUpdatedAt } = caller;
  if (isRefusal(error))
    return (
      <Page>
        <SignIn problem={linkProblem ?? "Your token is wrong, revoked or expired."} />
      </Page>
    );
  const menu = (
    <nav aria-label="Main">
      {data?.readOnly && <span className="badge plain">read-only</span>}
      <ForWriters>
        <Link href="/new" className="button primary">
          New run
        </Link>
      </ForWriters>
      <button className="quiet" onClick={signOut}>
        Sign out
      </button>
    </nav>
  );
  const staleSince = error && data && new Date(dataUpdatedAt).toLocaleTimeString();
  return (
    <CanWrite value={data?.readOnly === false}>
      <Page menu={menu} banner={staleSince && `Out of date since ${staleSince}. Reconnecting…`}>
        <LinkNotice problem={linkProblem} />
        <Loaded query={caller}>{() => <Views />}</Loaded>
      </Page>
    </CanWrite>
  );
}

/** It stays only on the page that the link led to. */
function LinkNotice({ problem }: { problem: string | null }): ReactNode {
  const [page] = useLocation();
  const first = useRef(page);
  if (problem === null || page !== first.current) return null;
  return <p className="notice lead">{problem} You are still signed in as before.</p>;
}

function Page({
  menu,
  banner,
  children,
}: {
  menu?: ReactNode;
  banner?: string | null;
  children: ReactNode;
}): ReactNode {
  const [page] = useLocation();
  const main = useRef<HTMLElement>(null);
  const lastPage = useRef(page);
  // The focus is moved, since the link that had it went away with the previous page.
  useEffect(() => {
    if (page === lastPage.current) return;
    lastPage.current = page;
    main.current?.focus({ preventScroll: true });
    if (!hasReturned()) scrollTo(0, 0);
  }, [page]);
  return (
    <>
      <a className="skip" href="#main">
        Skip to the content
      </a>
      <header className="top">
        <Link href="/" className="brand">
          Pawl
        </Link>
        {menu}
      </header>
      <div role="status" className="stale">
        {banner && <p>{banner}</p>}
      </div>
      <main ref={main} id="main" tabIndex={-1}>
        <Boundary page={page}>{children}</Boundary>
      </main>
    </>
  );
}

function Views(): ReactNode {
  return (
    <Switch>
      <Route path="/" component={Overview} />
      <Route path="/new" component={NewRun} />
      <Route path="/runs/:id/*?">{({ id }) => <RunFrame key={id} id={id} />}</Route>
      <Route>
        <Empty>There is no such page.</Empty>
      </Route>
    </Switch>
  );
}
