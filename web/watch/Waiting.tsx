import type { ReactElement } from "react";
import type { RoundView } from "../../shared/protocol/golf-view.ts";
import { countOf } from "../../shared/words.ts";
import { formatName } from "../round/formats.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { Seaside } from "../ui/Seaside.tsx";
import styles from "./Waiting.module.css";

/** Who has gathered for a round that has not started. */
export function Waiting({ view: { golfers, settings } }: { view: RoundView }): ReactElement {
  return (
    <main className={styles.waiting}>
      <Seaside />
      <div className={styles.sheet}>
        <h1>The round starts soon</h1>
        <p>
          {formatName(settings)} · {countOf(settings.holes.length, "hole")} ·{" "}
          {countOf(golfers.length, "golfer")} so far
        </p>
        <ul aria-label="Golfers">
          {golfers.map(({ id, name, picture }) => (
            <li key={id}>
              <Avatar picture={picture} size={56} />
              <bdi className="one-line">{name}</bdi>
            </li>
          ))}
        </ul>
      </div>
    </main>
  );
}
