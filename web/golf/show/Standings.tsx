import { Flag } from "lucide-react";
import type { ReactElement } from "react";
import type { RoundView } from "../../../shared/protocol/golf-view.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { formatToPar } from "../../ui/units.ts";
import styles from "./Standings.module.css";
import { colourOf } from "./use-subject.ts";

/** The leaderboard in brief: score to par, and strokes on this hole. Small screens keep the leaders and `userId`'s golfers. */
export function Standings({ view, userId }: { view: RoundView; userId: string | null }): ReactElement {
  const ranked = view.golfers.filter(({ retired }) => !retired).sort((a, b) => a.rank - b.rank);
  return (
    <ol className={styles.standings} aria-label="Leaderboard">
      {ranked.map((golfer) => (
        <li
          key={golfer.id}
          style={{ borderColor: colourOf(view, golfer) }}
          data-own={golfer.controller === userId}
          data-up={view.up.includes(golfer.id)}
          data-away={!golfer.connected && golfer.bot === ""}
        >
          <span className={styles.rank}>{golfer.rank}</span>
          <Avatar picture={golfer.picture} size={20} />
          <span className={`${styles.name} one-line`}>{golfer.name}</span>
          <span className={styles.strokes} title="Strokes on this hole">
            {golfer.ending !== "" && <Flag aria-label="Finished in" />}
            {golfer.strokes > 0 && golfer.strokes}
          </span>
          <strong data-under={golfer.toPar < 0}>{formatToPar(golfer.toPar)}</strong>
        </li>
      ))}
    </ol>
  );
}
