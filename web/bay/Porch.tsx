import { type ReactElement, type ReactNode, useState } from "react";
import { CredentialsDialog } from "../account/CredentialsDialog.tsx";
import styles from "../round/JoinGate.module.css";
import { Button, ButtonLink } from "../ui/Button.tsx";
import { Panel } from "../ui/Panel.tsx";
import { Seaside } from "../ui/Seaside.tsx";
import { Wordmark } from "../ui/Wordmark.tsx";

/** One card on the beach, with a way to another account. */
export function Porch({ title, children }: { title: string; children: ReactNode }): ReactElement {
  const [loggingIn, setLoggingIn] = useState(false);
  return (
    <main className={styles.gate}>
      <Seaside className={styles.scenery} />
      <Wordmark className={styles.wordmark} />
      <Panel title={title} className={styles.card}>
        {children}
        <div className={styles.otherwise}>
          <ButtonLink tone="quiet" size="small" href="/">
            Go to the lobby
          </ButtonLink>
          <Button tone="quiet" size="small" onClick={() => setLoggingIn(true)}>
            Log in
          </Button>
        </div>
      </Panel>
      {loggingIn && <CredentialsDialog purpose="logIn" onClose={() => setLoggingIn(false)} />}
    </main>
  );
}
