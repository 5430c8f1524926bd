import { lazy, type ReactElement, Suspense, useEffect } from "react";
import { Route, Switch, useLocation } from "wouter";
import { loadAccount, useAccount } from "./account/account.ts";
import { Lobby } from "./lobby/Lobby.tsx";
import { Button } from "./ui/Button.tsx";
import { CrashGuard } from "./ui/CrashGuard.tsx";
import { DeadEnd } from "./ui/DeadEnd.tsx";
import { Notice } from "./ui/Notice.tsx";
import { Toasts } from "./ui/Toasts.tsx";

const RoundPage = lazy(() => import("./round/RoundPage.tsx"));

export function App(): ReactElement {
  const [path] = useLocation();
  useEffect(() => void scrollTo(0, 0), [path]);
  return (
    <>
      <CrashGuard key={path}>
        <Screens />
      </CrashGuard>
      <Toasts />
    </>
  );
}

function Screens(): ReactElement {
  const { account, failure } = useAccount();
  if (account === undefined && failure) {
    return (
      <Notice title="The club is out of reach">
        <p>{failure}</p>
        <Button tone="primary" onClick={loadAccount}>
          Try again
        </Button>
      </Notice>
    );
  }
  if (account === undefined) return <Notice title="Opening the club…" busy />;
  return (
    <Switch>
      <Route path="/">
        <Lobby account={account} />
      </Route>
      <Route path="/r/:code">
        {({ code }) => (
          <Suspense fallback={<Notice title="Joining the round…" busy />}>
            <RoundPage code={code} account={account} />
          </Suspense>
        )}
      </Route>
      <Route>
        <DeadEnd title="Out of bounds" reason="There is no page at this address." />
      </Route>
    </Switch>
  );
}
