import { type ReactElement, useState } from "react";
import type { Picture } from "../../shared/protocol/people.ts";
import { ensureAccount } from "../account/account.ts";
import { GuestName } from "../account/GuestName.tsx";
import { PicturePicker } from "../account/PicturePicker.tsx";
import { Porch } from "../account/Porch.tsx";
import { Form } from "../ui/Form.tsx";
import { listNames } from "../ui/words.ts";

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
  return (
    <Porch title={title} note={note}>
      <Form submit="Join" onSubmit={() => ensureAccount({ name, picture })}>
        {company.length > 0 && <p className="one-line">With {listNames(company)}</p>}
        <GuestName value={name} onChange={setName} />
        <PicturePicker value={picture} onChange={setPicture} />
      </Form>
    </Porch>
  );
}
