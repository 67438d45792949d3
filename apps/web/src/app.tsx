import { useEffect, useRef, type ReactNode } from "react";
import { Link, Route, Switch, useLocation } from "wouter";
import { useConnection } from "./api/connection.ts";
import { isSignedIn, signIn } from "./api/session.ts";
import { NewRun } from "./new-run/new-run.tsx";
import { Overview } from "./overview/overview.tsx";
import { Boundary } from "./parts/boundary.tsx";
import { Empty } from "./parts/states.tsx";
import { RunFrame } from "./run/run-frame.tsx";
import { SignIn } from "./sign-in.tsx";

export function App(): ReactNode {
  const { staleSince, isRefused } = useConnection();
  const isIn = isSignedIn && !isRefused;
  const [page] = useLocation();
  const main = useRef<HTMLElement>(null);
  const lastPage = useRef(page);
  // The focus is moved, since the link that had it went away with the previous page.
  useEffect(() => {
    if (page === lastPage.current) return;
    lastPage.current = page;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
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
        {isIn && (
          <nav aria-label="Main">
            <Link href="/new" className="button primary">
              New run
            </Link>
            <button className="quiet" onClick={() => signIn(null)}>
              Sign out
            </button>
          </nav>
        )}
      </header>
      <div role="status" className="stale">
        {staleSince !== null && (
          <p>Out of date since {new Date(staleSince).toLocaleTimeString()}. Reconnecting…</p>
        )}
      </div>
      <main ref={main} id="main" tabIndex={-1}>
        <Boundary page={page}>{isIn ? <Views /> : <SignIn wasRefused={isRefused} />}</Boundary>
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
