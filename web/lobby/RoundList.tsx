import type { ReactElement, ReactNode } from "react";
import type { Picture } from "../../shared/protocol/people.ts";
import type { RoundSummary } from "../../shared/protocol/rounds.ts";
import { MODE_NAMES } from "../round/choices.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { Tag } from "../ui/Tag.tsx";
import { countOf, listNames } from "../ui/words.ts";
import styles from "./RoundList.module.css";

interface RowProps {
  round: RoundSummary;
  courseName: string;
  /** Ends the line of details. */
  note: string;
  /** Its buttons. */
  children: ReactNode;
}

export function RoundRow({ round, courseName, note, children }: RowProps): ReactElement {
  return (
    <li className={styles.round}>
      <div className={styles.about}>
        <p className={styles.title}>
          <bdi className="one-line">{courseName}</bdi>
          <Progress round={round} />
        </p>
        <p className="one-line">{listNames(round.golfers)}</p>
        <p className="hint">
          {MODE_NAMES[round.mode]} · {countOf(round.holes, "hole")} ·{" "}
          <span className={styles.note}>{note}</span>
        </p>
      </div>
      {children}
    </li>
  );
}

function Progress({ round: { phase, hole, holes } }: { round: RoundSummary }): ReactElement {
  if (phase === "waiting") return <Tag tone="grass">Waiting</Tag>;
  if (phase === "finished") return <Tag>Finished</Tag>;
  return (
    <Tag tone="sea">
      Hole {hole} of {holes}
    </Tag>
  );
}

export function NoRounds(props: { picture: Picture; title: string; children: string }): ReactElement {
  return (
    <div className={styles.empty}>
      <Avatar picture={props.picture} size={64} />
      <div>
        <strong>{props.title}</strong>
        <p className="hint">{props.children}</p>
      </div>
    </div>
  );
}
