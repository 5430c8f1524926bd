import { type ReactElement, useState } from "react";
import type { Picture } from "../../shared/protocol/people.ts";
import type { RoundLog } from "../../shared/protocol/rounds.ts";
import { ensureAccount } from "../account/account.ts";
import { CredentialsDialog } from "../account/CredentialsDialog.tsx";
import { PicturePicker } from "../account/PicturePicker.tsx";
import { Button, ButtonLink } from "../ui/Button.tsx";
import { DeadEnd } from "../ui/DeadEnd.tsx";
import { Field, Form } from "../ui/Form.tsx";
import { Notice } from "../ui/Notice.tsx";
import { Panel } from "../ui/Panel.tsx";
import { Seaside } from "../ui/Seaside.tsx";
import { useResource } from "../ui/use-resource.ts";
import { Wordmark } from "../ui/Wordmark.tsx";
import { countOf, listNames } from "../ui/words.ts";
import styles from "./JoinGate.module.css";

/** What an invite shows to a visitor who is logged out. Once they have an account, the round replaces it. */
export function JoinGate({ code }: { code: string }): ReactElement {
  const { result: round, failure } = useResource<RoundLog>(`/api/rounds/${encodeURIComponent(code)}`);
  const [name, setName] = useState("");
  const [picture, setPicture] = useState<Picture>();
  const [loggingIn, setLoggingIn] = useState(false);
  if (failure) return <DeadEnd title="You cannot join this round" reason={failure} />;
  if (!round) return <Notice title="Finding the round…" busy />;
  return (
    <main className={styles.gate}>
      <Seaside className={styles.scenery} />
      <Wordmark className={styles.wordmark} />
      <Panel
        title="You’re invited"
        note={countOf(round.settings.holes.length, "hole")}
        className={styles.card}
      >
        <Form submit="Join" onSubmit={() => ensureAccount({ name, picture })}>
          {round.people.length > 0 && (
            <p className="one-line">With {listNames(round.people.map((person) => person.name))}</p>
          )}
          <Field
            label="Name"
            placeholder="Optional: we can make one up"
            value={name}
            onChange={setName}
            autoComplete="nickname"
          />
          <PicturePicker value={picture} onChange={setPicture} />
        </Form>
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
