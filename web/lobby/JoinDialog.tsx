import { type ReactElement, useState } from "react";
import { useLocation } from "wouter";
import type { RoundLog } from "../../shared/protocol/rounds.ts";
import { Refusal } from "../../shared/refusal.ts";
import { api } from "../net/api.ts";
import { arenaPath, findInvite, roundPath, watchPath } from "../round/codes.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Field, Form } from "../ui/Form.tsx";

export function JoinDialog({ onClose }: { onClose: () => void }): ReactElement {
  const [typed, setTyped] = useState("");
  const [, navigate] = useLocation();

  async function join(): Promise<void> {
    const invite = findInvite(typed);
    if (!invite)
      throw new Refusal("invalid", "That is not a code or a link to a game. A code looks like ABCD-2345.");
    const { game, code } = invite;
    if (game === "arena") return navigate(arenaPath(code));
    // Looked up here, so that a slip can be put right without typing it all again.
    const round = await api<RoundLog>("GET", `/api/rounds/${code}`);
    navigate(round.code === undefined ? watchPath(round.watchCode) : roundPath(code));
  }

  return (
    <Dialog title="Join by code" open onClose={onClose}>
      <Form submit="Join" onSubmit={join}>
        <Field
          label="Code or link, to play or to watch"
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
