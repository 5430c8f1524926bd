import { Clapperboard, RotateCcw } from "lucide-react";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { useLocation } from "wouter";
import { useStore } from "zustand";
import { isBayRound } from "../../shared/golf/round/seating.ts";
import type { GolferView, RoundView } from "../../shared/protocol/golf-view.ts";
import { useAccount } from "../account/account.ts";
import { CredentialsDialog } from "../account/CredentialsDialog.tsx";
import { MonitorBadge } from "../monitor/MonitorBadge.tsx";
import type { GolfSession } from "../net/golf-session.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { Button, ButtonLink } from "../ui/Button.tsx";
import { RoundCredit } from "../ui/RoundCredit.tsx";
import { formatToPar } from "../ui/units.ts";
import { useAction } from "../ui/use-action.ts";
import { countOf, listNames } from "../ui/words.ts";
import { formatRank } from "./card.ts";
import { replayPath, roundPath } from "./codes.ts";
import { NextRound } from "./NextRound.tsx";
import styles from "./Results.module.css";
import { Scorecard } from "./Scorecard.tsx";
import { TakeBack } from "./TakeBack.tsx";
import { TunedMark } from "./TunedMark.tsx";

const WINNERS_NAMED = 2;

function headline({ settings, golfers }: RoundView, winners: GolferView[], me: string | null): string {
  if (settings.mode === "practice") return "Practice complete";
  if (winners.length === 0) return "Round abandoned";
  if (golfers.length === 1) return "Round complete";
  if (winners.length > WINNERS_NAMED) return `A ${winners.length}-way tie`;
  const names = listNames(winners.map(({ name }) => name));
  if (winners.length > 1) return `${names} share the win`;
  return winners[0]?.userId === me ? "You win!" : `${names} wins`;
}

/** Lies over the last hole once the round is finished. */
export function Results({ session }: { session: GolfSession }): ReactElement | null {
  const { view, welcome, next } = useStore(session.store);
  const isGuest = useAccount(({ account }) => account?.username === null);
  const [registering, setRegistering] = useState(false);
  const [, navigate] = useLocation();
  const heading = useRef<HTMLHeadingElement>(null);
  const [playAgain, busy] = useAction(async () => {
    navigate(roundPath((await session.request("playAgain", {})).code));
  });
  useEffect(() => heading.current?.focus(), []);
  if (!view || !welcome) return null;

  const standings = view.golfers.toSorted((a, b) => Number(a.retired) - Number(b.retired) || a.rank - b.rank);
  const winners = standings.filter(({ rank, retired }) => rank === 1 && !retired);
  const [best] = winners;
  const followed = next !== undefined && !busy;
  const hasOwnCard = view.golfers.some(({ userId }) => userId === welcome.userId);
  const mayRestart = isBayRound(view) ? welcome.userId === view.host : welcome.userId !== null;

  return (
    <section className={styles.overlay} aria-label="Results">
      <div className={styles.sheet}>
        <div className={styles.scroller}>
          <header className={styles.banner}>
            <div className={styles.winners}>
              {winners.map(({ id, picture }) => (
                <Avatar key={id} picture={picture} size={72} />
              ))}
            </div>
            <div>
              <h2 ref={heading} tabIndex={-1}>
                {headline(view, winners, welcome.userId)}
              </h2>
              {best && (
                <p>
                  {countOf(best.total, "stroke")} ({formatToPar(best.toPar)}) on{" "}
                  {countOf(view.holes.length, "hole")}
                </p>
              )}
            </div>
          </header>
          <div className={`${styles.body} stack`}>
            {mayRestart && <MonitorBadge />}
            <TakeBack session={session} view={view} userId={welcome.userId} />
            {standings.length > 1 && <Standings golfers={standings} />}
            <Scorecard view={{ ...view, golfers: standings }} replayCode={welcome.watchCode} />
            <div className={styles.offer}>
              <p>See the round again, or pick a score on the card for one hole.</p>
              <ButtonLink size="small" href={replayPath(welcome.watchCode)}>
                <Clapperboard /> Replay
              </ButtonLink>
            </div>
            <RoundCredit view={view} />
            {isGuest && hasOwnCard && view.settings.mode !== "practice" && (
              <div className={styles.offer}>
                <p>You played as a guest. Register to keep this card on any device.</p>
                <Button size="small" onClick={() => setRegistering(true)}>
                  Register
                </Button>
              </div>
            )}
          </div>
        </div>
        <footer className={styles.actions}>
          <ButtonLink href="/">Back to the lobby</ButtonLink>
          {followed && <NextRound code={next} />}
          {mayRestart && !followed && (
            <Button tone="primary" onClick={playAgain} aria-busy={busy}>
              <RotateCcw /> Play again
            </Button>
          )}
        </footer>
      </div>
      {registering && <CredentialsDialog purpose="register" onClose={() => setRegistering(false)} />}
    </section>
  );
}

function Standings({ golfers }: { golfers: GolferView[] }): ReactElement {
  return (
    <ol className={styles.standings} aria-label="Standings">
      {golfers.map((golfer) => (
        <li key={golfer.id}>
          <span className={styles.rank} data-rank={golfer.retired ? undefined : golfer.rank}>
            {formatRank(golfer, golfers)}
          </span>
          <Avatar picture={golfer.picture} size={32} />
          <span className="one-line">
            <TunedMark golfer={golfer} /> <bdi>{golfer.name}</bdi>
          </span>
          <strong>{golfer.retired ? "Retired" : formatToPar(golfer.toPar)}</strong>
        </li>
      ))}
    </ol>
  );
}
