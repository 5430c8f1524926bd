import { lazy, type ReactElement, useEffect, useState } from "react";
import { Redirect } from "wouter";
import { useStore } from "zustand";
import { isBayRound } from "../../shared/golf/round/seating.ts";
import type { Account } from "../../shared/protocol/people.ts";
import type { RoundLog } from "../../shared/protocol/rounds.ts";
import { countOf } from "../../shared/words.ts";
import { usePad } from "../golf/pad/use-pad.ts";
import { type GolfSession, openGolfSession } from "../net/golf-session.ts";
import { DeadEnd } from "../ui/DeadEnd.tsx";
import { Lazy } from "../ui/Lazy.tsx";
import { Notice } from "../ui/Notice.tsx";
import { useResource } from "../ui/use-resource.ts";
import { useVoiceSeat } from "../voice/use-voice-seat.ts";
import { JoinGate } from "./JoinGate.tsx";
import { watchPath } from "./paths.ts";
import { RoomLink } from "./RoomLink.tsx";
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
  usePad();
  return account ? <Connection key={account.id} code={code} /> : <RoundGate code={code} />;
}

function RoundGate({ code }: { code: string }): ReactElement {
  const { result: round, failure } = useResource<RoundLog>(`/api/rounds/${encodeURIComponent(code)}`);
  if (failure) return <DeadEnd title="You cannot join this round" reason={failure} />;
  if (!round) return <Notice title="Finding the round…" busy />;
  if (round.code === undefined) return <Redirect to={watchPath(round.watchCode)} replace />;
  return (
    <JoinGate
      title="You’re invited"
      note={countOf(round.settings.holes.length, "hole")}
      company={round.people.map((person) => person.name)}
    />
  );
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
  const seated =
    view?.golfers.filter(({ userId, controller, retired }) => userId === controller && !retired) ?? [];
  const bay = view && isBayRound(view) && seated.length > 0 ? [{ userId: view.host, name: "The bay" }] : [];
  const names =
    status.kind === "refused" ? [] : [...bay, ...seated].map(({ userId, name }) => [userId, name]);
  useVoiceSeat(
    session.voice,
    welcome?.userId,
    view?.settings.mode === "practice" ? {} : Object.fromEntries(names),
  );
  if (welcome?.code === null) return <Redirect to={watchPath(welcome.watchCode)} replace />;
  return (
    <RoomLink status={status} place="round" playing={view?.phase === "playing"} comfort="Your round is safe.">
      {view &&
        welcome &&
        (view.phase === "waiting" ? (
          <WaitingRoom session={session} view={view} welcome={welcome} />
        ) : (
          <Lazy notice="Walking to the tee…">
            <GolfScreen session={session} />
          </Lazy>
        ))}
    </RoomLink>
  );
}
