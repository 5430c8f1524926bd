import type { ReactElement } from "react";
import type { Settings } from "../../shared/golf/round/settings.ts";
import type { Board } from "../../shared/protocol/tournaments.ts";
import { useResource } from "../ui/use-resource.ts";
import styles from "./EventLink.module.css";
import { boardPath, boardResource } from "./paths.ts";

/** Names the event that a round is part of, if any. The board opens beside the round, which stays connected. */
export function EventLink({ settings: { tournament } }: { settings: Settings }): ReactElement | null {
  return tournament ? <NamedLink watchCode={tournament} /> : null;
}

function NamedLink({ watchCode }: { watchCode: string }): ReactElement | null {
  const { result: board } = useResource<Board>(boardResource(watchCode));
  if (!board) return null;
  return (
    <p>
      Part of{" "}
      <strong>
        <bdi>{board.name}</bdi>
      </strong>
      {board.closed ? ", which is closed. " : ". "}
      <a className={styles.link} href={boardPath(watchCode)} target="_blank" rel="noreferrer">
        See the leaderboard
      </a>
    </p>
  );
}
