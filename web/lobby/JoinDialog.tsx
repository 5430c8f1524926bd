import { type ReactElement, useState } from "react";
import { useLocation } from "wouter";
import { Refusal } from "../../shared/refusal.ts";
import { api } from "../net/api.ts";
import { arenaPath, findInvite, roundPath } from "../round/codes.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Field, Form } from "../ui/Form.tsx";

export function JoinDialog({ onClose }: { onClose: () => void }): ReactElement {
  const [typed, setTyped] = useState("");
  const [, navigate] = useLocation();

  async function join(): Promise<void> {
    const invite = findInvite(typed);
    if (!invite)
      throw new Refusal("invalid", "That is not an invite code or link. A code looks like ABCD-2345.");
    const { game, code } = invite;
    if (game === "arena") return navigate(arenaPath(code));
    // Looked up here, so that a slip can be put right without typing it all again.
    await api("GET", `/api/rounds/${code}`);
    navigate(roundPath(code));
  }

  return (
    <Dialog title="Join by code" open onClose={onClose}>
      <Form submit="Join" onSubmit={join}>
        <Field
          label="Invite code or link"
          placeholder="ABCD-2345"
          value={typed}
          onChange={setTyped}
          required
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          enterKeyHint="go"
          data-autofocus
        />
      </Form>
    </Dialog>
  );
}
