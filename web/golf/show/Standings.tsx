import { Flag, WifiOff } from "lucide-react";
import type { ReactElement } from "react";
import type { GolferView, RoundView } from "../../../shared/protocol/golf-view.ts";
import { hasHoleScore, isUnderPar, linesOf } from "../../round/standings.ts";
import { TunedMark } from "../../round/TunedMark.tsx";
import { Avatar } from "../../ui/Avatar.tsx";
import { SpeakingMark } from "../../voice/SpeakingMark.tsx";
import { colourOf } from "./golfers.ts";
import styles from "./Standings.module.css";

/** How many from the top a small screen keeps. */
const LEADERS = 3;
/** Past this many golfers, the rows are set closer. */
const CROWD = 8;
/** The golfers in two pairs. */
const FOUR_BALL = 4;

interface Props {
  view: RoundView;
  userId: string | null;
  /** The golfer whom the screen follows in competition. */
  focus?: string | undefined;
}

/**
 * The leaderboard in brief: the format's score, and strokes on this hole. Small screens keep the leaders,
 * `userId`'s golfers, and those on either side of the first of them.
 */
export function Standings({ view, userId, focus }: Props): ReactElement {
  const ranked = linesOf(view.golfers.filter(({ retired }) => !retired));
  const marked = view.settings.mode === "competition" ? [focus] : view.up;
  const ownPlace = ranked.findIndex(({ golfer }) => golfer.controller === userId);
  const kept = ranked
    .filter(
      ({ golfer }, place) =>
        place < LEADERS || Math.abs(place - ownPlace) <= 1 || golfer.controller === userId,
    )
    .map(({ golfer }) => golfer);
  // A partner's line needs the one above it, which has the score. Two pairs fit on any screen.
  const isKept = (golfer: GolferView, isPartner: boolean): boolean =>
    kept.some(
      (other) =>
        other === golfer || (other.side === golfer.side && (!isPartner || ranked.length <= FOUR_BALL)),
    );
  return (
    <ol
      className={styles.standings}
      aria-label="Leaderboard"
      data-crowded={ranked.length > CROWD}
      data-format={view.settings.format}
    >
      {ranked.map(({ golfer, isPartner, score }) => (
        <li
          key={golfer.id}
          style={{ borderLeftColor: colourOf(view, golfer) }}
          data-own={golfer.controller === userId}
          data-up={marked.includes(golfer.id)}
          data-kept={isKept(golfer, isPartner)}
          data-away={!golfer.connected}
        >
          <span className={styles.rank}>{isPartner ? "&" : golfer.rank}</span>
          <SpeakingMark userId={golfer.userId}>
            <Avatar picture={golfer.picture} size={20} />
          </SpeakingMark>
          <span className={`${styles.name} one-line`}>{golfer.name}</span>
          {!golfer.connected && <WifiOff aria-label="Away" />}
          <TunedMark golfer={golfer} />
          <span className={styles.strokes} title="Strokes on this hole" data-down={golfer.ending !== ""}>
            {hasHoleScore(golfer) && <Flag aria-label="Finished in" />}
            {golfer.strokes > 0 && golfer.strokes}
          </span>
          <strong data-under={isUnderPar(score)}>{score}</strong>
        </li>
      ))}
      {view.verdict && <li className={styles.verdict}>{view.verdict}</li>}
    </ol>
  );
}
