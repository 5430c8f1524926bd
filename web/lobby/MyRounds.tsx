import { type ReactElement, useState } from "react";
import type { MyRound } from "../../shared/protocol/rounds.ts";
import { replayPath, roundPath } from "../round/paths.ts";
import { Button, ButtonLink } from "../ui/Button.tsx";
import { Loaded } from "../ui/Loaded.tsx";
import { Panel } from "../ui/Panel.tsx";
import { useResource } from "../ui/use-resource.ts";
import { NoRounds, RoundRow } from "./RoundList.tsx";

const PAGE = 5;
const WHEN = new Intl.DateTimeFormat(undefined, {
  day: "numeric",
  month: "short",
  hour: "numeric",
  minute: "2-digit",
});

export function MyRounds({ nameCourse }: { nameCourse: (id: string) => string }): ReactElement {
  const mine = useResource<MyRound[]>("/api/rounds");
  const [shown, setShown] = useState(PAGE);
  return (
    <Panel title="My rounds">
      <Loaded resource={mine}>
        {(rounds) =>
          rounds.length === 0 ? (
            <NoRounds picture="turtle" title="No cards yet">
              Your rounds are kept here, to resume or look back on.
            </NoRounds>
          ) : (
            <>
              <ul>
                {rounds.slice(0, shown).map((round) => (
                  <Row key={round.id} round={round} courseName={nameCourse(round.course)} />
                ))}
              </ul>
              {rounds.length > shown && (
                <Button tone="quiet" size="small" onClick={() => setShown(shown + PAGE)}>
                  Show more
                </Button>
              )}
            </>
          )
        }
      </Loaded>
    </Panel>
  );
}

function Row({ round, courseName }: { round: MyRound; courseName: string }): ReactElement {
  const isOver = round.phase === "finished";
  const action = isOver ? "Result" : "Resume";
  const when = WHEN.format(round.updatedAt);
  return (
    <RoundRow round={round} courseName={courseName} note={when}>
      {isOver && (
        <ButtonLink href={replayPath(round.watchCode)} aria-label={`Replay: ${courseName}, ${when}`}>
          Replay
        </ButtonLink>
      )}
      <ButtonLink
        tone={isOver ? "secondary" : "primary"}
        href={roundPath(round.code)}
        aria-label={`${action}: ${courseName}, ${when}`}
      >
        {action}
      </ButtonLink>
    </RoundRow>
  );
}
