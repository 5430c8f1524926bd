import { WifiOff } from "lucide-react";
import { lazy, type ReactElement, Suspense, useEffect, useState } from "react";
import { useStore } from "zustand";
import type { Account } from "../../shared/protocol/people.ts";
import { loadAccount } from "../account/account.ts";
import { type GolfSession, openGolfSession } from "../net/golf-session.ts";
import { ButtonLink } from "../ui/Button.tsx";
import { DeadEnd } from "../ui/DeadEnd.tsx";
import { Notice } from "../ui/Notice.tsx";
import { JoinGate } from "./JoinGate.tsx";
import styles from "./RoundPage.module.css";
import { WaitingRoom } from "./WaitingRoom.tsx";

function loadGolfScreen(): Promise<typeof import("../golf/GolfScreen.tsx")> {
  return import("../golf/GolfScreen.tsx");
}

const GolfScreen = lazy(loadGolfScreen);

export default function RoundPage({
  code,
  account,
}: {
  code: string;
  account: Account | null;
}): ReactElement {
  return account ? <Connection key={account.id} code={code} /> : <JoinGate code={code} />;
}

function Connection({ code }: { code: string }): ReactElement {
  const [session, setSession] = useState<GolfSession>();
  useEffect(() => {
    const opened = openGolfSession(code);
    setSession(opened);
    // Fetched while people gather, so that Start is instant. A failure is shown when the screen is needed.
    loadGolfScreen().catch(() => undefined);
    return opened.close;
  }, [code]);
  return session ? <Round session={session} /> : <Notice title="Joining the round…" busy />;
}

function Round({ session }: { session: GolfSession }): ReactElement {
  const { status, welcome, view } = useStore(session.store);
  const loginExpired = status.kind === "refused" && status.refusal.code === "unauthorized";
  useEffect(() => {
    if (loginExpired) void loadAccount();
  }, [loginExpired]);

  if (status.kind === "refused") {
    return (
      <DeadEnd
        title={view ? "You are out of this round" : "You cannot join this round"}
        reason={status.refusal.message}
      />
    );
  }
  const lost = status.kind === "reconnecting";
  if (!view || !welcome) {
    return (
      <Notice title="Joining the round…" busy>
        {lost && <p>The server is not answering yet. This page keeps trying.</p>}
        {lost && <ButtonLink href="/">Back to the lobby</ButtonLink>}
      </Notice>
    );
  }
  return (
    <>
      {view.phase === "waiting" ? (
        <WaitingRoom session={session} view={view} welcome={welcome} />
      ) : (
        <Suspense fallback={<Notice title="Walking to the tee…" busy />}>
          <GolfScreen session={session} />
        </Suspense>
      )}
      <div aria-live="polite">
        {lost && (
          <p className={styles.reconnecting} data-playing={view.phase === "playing"}>
            <WifiOff /> Reconnecting… Your round is safe.
          </p>
        )}
      </div>
    </>
  );
}
