import { type ReactElement, useState } from "react";
import type { RoundView } from "../../shared/protocol/golf-view.ts";
import type { GolfSession } from "../net/golf-session.ts";
import { Feedback, type Strike } from "./controls/Feedback.tsx";
import { ShotControls } from "./controls/ShotControls.tsx";
import { SkipFlight } from "./controls/SkipFlight.tsx";
import styles from "./GolfScreen.module.css";
import { aimedAt } from "./plan.ts";
import { Banner, HoleTitle } from "./show/Banner.tsx";
import { Bearings } from "./show/Bearings.tsx";
import type { Story } from "./show/coverage.ts";
import { HoleCard } from "./show/HoleCard.tsx";
import { ShotFigures } from "./show/ShotFigures.tsx";
import { Standings } from "./show/Standings.tsx";
import { TurnBar } from "./show/TurnBar.tsx";
import type { ShownHole } from "./show/use-hole.ts";
import type { Subject } from "./show/use-subject.ts";
import { golfersOf } from "./turn.ts";

interface Props {
  session: GolfSession;
  view: RoundView;
  userId: string | null;
  story: Story;
  shown: ShownHole;
  subject: Subject;
  /** Set while the subject is a golfer on this device who may play. */
  yourTurn: string | undefined;
}

/** What lies over the course while one hole is played. Give it a new `key` for each hole. */
export function HolePlay({ session, view, userId, story, shown, subject, yourTurn }: Props): ReactElement {
  const [strike, setStrike] = useState<Strike>();
  const [calloutBefore] = useState(story.callout);
  const address = yourTurn !== undefined && subject.kind === "address" ? subject : undefined;
  const flight = story.flights.at(-1);
  const { callout } = story;
  const seated = golfersOf(view, userId).length > 0;
  return (
    <>
      <HoleCard view={view} shown={shown} />
      <TurnBar feed={session} view={view} subject={subject} yourTurn={yourTurn} />
      <div className={styles.side}>
        <Standings view={view} userId={userId} />
        <ShotFigures view={view} story={story} />
      </div>
      <Bearings
        feed={session}
        view={view}
        shown={shown}
        subject={subject}
        onPick={
          address && ((spot) => address.plan.setState((plan) => aimedAt(plan, spot, address.situation)))
        }
      />
      {address && (
        <ShotControls
          key={`${address.golfer.id} ${address.golfer.strokes}`}
          session={session}
          address={address}
          stimp={shown.setup.conditions.stimp}
          onStrike={setStrike}
        />
      )}
      {flight && view.skippable && seated && !address && <SkipFlight key={flight.seq} session={session} />}
      {strike && <Feedback strike={strike} />}
      {callout && callout !== calloutBefore ? (
        <Banner key={callout.seq} {...callout} raised />
      ) : (
        <HoleTitle shown={shown} />
      )}
    </>
  );
}
