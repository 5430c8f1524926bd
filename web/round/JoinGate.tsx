import { type ReactElement, useState } from "react";
import type { Picture } from "../../shared/protocol/people.ts";
import { ensureAccount } from "../account/account.ts";
import { CredentialsDialog } from "../account/CredentialsDialog.tsx";
import { PicturePicker } from "../account/PicturePicker.tsx";
import { Button, ButtonLink } from "../ui/Button.tsx";
import { Field, Form } from "../ui/Form.tsx";
import { Panel } from "../ui/Panel.tsx";
import { Seaside } from "../ui/Seaside.tsx";
import { Wordmark } from "../ui/Wordmark.tsx";
import { listNames } from "../ui/words.ts";
import styles from "./JoinGate.module.css";

interface Props {
  title: string;
  note: string;
  /** The names of those who are there already. */
  company?: string[];
}

/** What an invite shows to a visitor who is logged out. Once they have an account, the game replaces it. */
export function JoinGate({ title, note, company = [] }: Props): ReactElement {
  const [name, setName] = useState("");
  const [picture, setPicture] = useState<Picture>();
  const [loggingIn, setLoggingIn] = useState(false);
  return (
    <main className={styles.gate}>
      <Seaside className={styles.scenery} />
      <Wordmark className={styles.wordmark} />
      <Panel title={title} note={note} className={styles.card}>
        <Form submit="Join" onSubmit={() => ensureAccount({ name, picture })}>
          {company.length > 0 && <p className="one-line">With {listNames(company)}</p>}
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
