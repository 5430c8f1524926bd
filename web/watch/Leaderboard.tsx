import { Flag } from "lucide-react";
import type { ReactElement } from "react";
import type { RoundView } from "../../shared/protocol/golf-view.ts";
import { colourOf } from "../golf/show/use-subject.ts";
import { formatRank } from "../round/card.ts";
import { TunedMark } from "../round/TunedMark.tsx";
import { Avatar } from "../ui/Avatar.tsx";
import { formatToPar } from "../ui/units.ts";
import styles from "./Leaderboard.module.css";

/** Every golfer in order, with their strokes on this hole, or in all once the round is finished. */
export function Leaderboard({ view, featured }: { view: RoundView; featured?: string }): ReactElement {
  const finished = view.phase === "finished";
  const ranked = view.golfers.toSorted((a, b) => Number(a.retired) - Number(b.retired) || a.rank - b.rank);
  return (
    <ol className={styles.board} aria-label="Leaderboard">
      {ranked.map((golfer) => (
        <li
          key={golfer.id}
          style={{ borderColor: colourOf(view, golfer) }}
          data-featured={golfer.id === featured}
        >
          <span className={styles.rank}>{formatRank(golfer, ranked)}</span>
          <Avatar picture={golfer.picture} size={32} />
          <span className={`${styles.name} one-line`}>
            <TunedMark golfer={golfer} /> <bdi>{golfer.name}</bdi>
          </span>
          <span className={styles.strokes}>
            {!finished && golfer.ending !== "" && <Flag aria-label="Finished in" />}
            {(finished ? golfer.total : golfer.strokes) || ""}
          </span>
          <strong data-under={golfer.toPar < 0}>
            {golfer.retired ? "Retired" : formatToPar(golfer.toPar)}
          </strong>
        </li>
      ))}
    </ol>
  );
}
