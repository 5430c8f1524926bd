import { useRef, useState } from "react";
import { isPassing } from "../../../shared/protocol/errors.ts";
import type { GolfRequest } from "../../../shared/protocol/golf-messages.ts";
import { Refusal } from "../../../shared/refusal.ts";
import type { GolfSession } from "../../net/golf-session.ts";
import { toastError } from "../../ui/toast.ts";

type Shot = GolfRequest<"shot">;

export type Delivery =
  { kind: "unplayed" } | { kind: "sent" } | { kind: "failed"; message: string; retry: () => void };

/** `crypto.randomUUID` is missing on plain http, which is how a phone reaches a server on the LAN. */
function shotId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Sends one stroke. Trying again sends the same id and launch, so it can never be played twice. */
export function useShot(
  session: GolfSession,
  onRefused: () => void,
): [Delivery, (shot: Omit<Shot, "id" | "source">) => void] {
  const [delivery, setDelivery] = useState<Delivery>({ kind: "unplayed" });
  const played = useRef(false);

  function deliver(shot: Shot): void {
    setDelivery({ kind: "sent" });
    session.request("shot", shot).catch((thrown: unknown) => {
      if (thrown instanceof Refusal && isPassing(thrown)) {
        setDelivery({ kind: "failed", message: thrown.message, retry: () => deliver(shot) });
        return;
      }
      toastError(thrown);
      played.current = false;
      setDelivery({ kind: "unplayed" });
      onRefused();
    });
  }

  function send(shot: Omit<Shot, "id" | "source">): void {
    if (played.current) return;
    played.current = true;
    deliver({ ...shot, id: shotId(), source: "swing" });
  }

  return [delivery, send];
}
