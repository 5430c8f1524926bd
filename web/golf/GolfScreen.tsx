import { type ReactElement, useMemo, useState } from "react";
import { useStore } from "zustand";
import type { GolfMessages } from "../../shared/protocol/golf-messages.ts";
import type { RoundView } from "../../shared/protocol/golf-view.ts";
import { MonitorBadge } from "../monitor/MonitorBadge.tsx";
import { useMonitor } from "../monitor/use-monitor.ts";
import type { GolfSession } from "../net/golf-session.ts";
import { GameStage } from "../round/GameStage.tsx";
import { Results } from "../round/Results.tsx";
import { detectQuality, hasWebGL } from "../scene/quality.ts";
import { Button, ButtonLink } from "../ui/Button.tsx";
import { Notice } from "../ui/Notice.tsx";
import styles from "./GolfScreen.module.css";
import { HolePlay } from "./HolePlay.tsx";
import { Toolbar } from "./menu/Toolbar.tsx";
import { RoundScene } from "./show/RoundScene.tsx";
import { type HoleLoad, useHole } from "./show/use-hole.ts";
import { useSubject } from "./show/use-subject.ts";
import { golfersOf, turnWords, useTurnAlert } from "./turn.ts";
import { useFollowed } from "./use-followed.ts";

function HoleNotice({ load }: { load: HoleLoad }): ReactElement {
  if (load.kind !== "failed") {
    return (
      <Notice title="Walking to the tee…" busy>
        <MonitorBadge />
      </Notice>
    );
  }
  return (
    <Notice title="This hole did not load">
      <p>{load.message}</p>
      <Button tone="primary" size="large" onClick={load.retry}>
        Try again
      </Button>
      <ButtonLink href="/">Back to the lobby</ButtonLink>
    </Notice>
  );
}

interface Props {
  session: GolfSession;
  view: RoundView;
  welcome: GolfMessages["welcome"];
}

function Round({ session, view, welcome }: Props): ReactElement {
  const own = golfersOf(view, welcome.userId);
  const { coverage, focus, story, up } = useFollowed(session, view, own);
  const load = useHole(view);
  const shown = load.kind === "ready" ? load.shown : undefined;
  const detected = useMemo(() => (hasWebGL() ? detectQuality() : undefined), []);
  const [builtHole, setBuiltHole] = useState<number>();
  const playable = detected === undefined || builtHole === view.hole;
  // A stroke is announced a moment before the view stops saying that its golfer is up.
  const [player] = up
    .flatMap((id) => own.filter((golfer) => golfer.id === id))
    .filter(({ id }) => !story.flights.some(({ golfer }) => golfer === id));
  const yourTurn = player && turnWords(player, own);
  const subject = useSubject({ ...view, up }, story, shown, player?.id);
  const finished = view.phase === "finished";
  // Held here, so that the connection lasts from hole to hole.
  const monitor = useMonitor();
  useTurnAlert(yourTurn);

  const guided = subject.kind !== "hole" && own.includes(subject.golfer);
  return (
    <div className={styles.screen}>
      <GameStage detected={detected} subject="course" advice="You can still play by the map.">
        {shown && (
          <RoundScene
            key={view.hole}
            feed={session}
            coverage={coverage}
            view={view}
            shown={shown}
            subject={subject}
            guided={guided}
            onReady={() => setBuiltHole(view.hole)}
          />
        )}
      </GameStage>
      {finished ? (
        <Results session={session} />
      ) : (
        <main className={styles.hud}>
          {shown && playable ? (
            <HolePlay
              key={view.hole}
              session={session}
              view={view}
              userId={welcome.userId}
              focus={focus}
              story={story}
              shown={shown}
              subject={subject}
              yourTurn={yourTurn}
              monitored={monitor.state !== "off"}
            />
          ) : (
            <HoleNotice load={load} />
          )}
          <Toolbar session={session} view={view} welcome={welcome} player={player} />
        </main>
      )}
    </div>
  );
}

/** A round that is being played, or has just finished. */
export default function GolfScreen({ session }: { session: GolfSession }): ReactElement {
  const view = useStore(session.store, (snapshot) => snapshot.view);
  const welcome = useStore(session.store, (snapshot) => snapshot.welcome);
  if (!view || !welcome) return <HoleNotice load={{ kind: "loading" }} />;
  return <Round session={session} view={view} welcome={welcome} />;
}
