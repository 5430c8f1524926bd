import { ArrowBigUp } from "lucide-react";
import { type ReactElement, useSyncExternalStore } from "react";
import { bearing, distance, type Point } from "../../../shared/geometry.ts";
import type { RoundView } from "../../../shared/protocol/golf-view.ts";
import { Minimap } from "../../minimap/Minimap.tsx";
import { usePreferences } from "../../ui/preferences.ts";
import { formatSpeed } from "../../ui/units.ts";
import { landingOf } from "../plan.ts";
import type { RoundFeed } from "./coverage.ts";
import styles from "./show.module.css";
import type { ShownHole } from "./use-hole.ts";
import { isInPlay, type Subject } from "./use-subject.ts";
import { windWords } from "./words.ts";

const ORIGIN: Point = { x: 0, z: 0 };
/** Metres a second under which the air counts as still. */
const CALM = 0.3;

function WindDial({ wind, heading }: { wind: Point; heading: number }): ReactElement {
  const units = usePreferences((preferences) => preferences.units);
  const speed = distance(ORIGIN, wind);
  const degrees = bearing(ORIGIN, wind) - heading;
  return (
    <section className={styles.wind} aria-label="Wind">
      {speed >= CALM && <ArrowBigUp style={{ rotate: `${degrees}deg` }} />}
      <p className={styles.fact}>
        <strong>{speed < CALM ? "Calm" : formatSpeed(speed, units)}</strong>
        <small>{speed < CALM ? "no wind" : windWords(degrees)}</small>
      </p>
    </section>
  );
}

interface Props {
  feed: RoundFeed;
  view: RoundView;
  shown: ShownHole;
  subject: Subject;
  onPick?: (spot: Point) => void;
}

const unchanging = (): (() => void) => () => undefined;

/** The map and the wind, which both turn with the line being played. */
export function Bearings({ feed, view, shown: { hole, setup }, subject, onPick }: Props): ReactElement {
  const address = subject.kind === "address" ? subject : undefined;
  const stroke = subject.kind === "stroke" ? subject.stroke : undefined;
  const plan = useSyncExternalStore(address?.plan.subscribe ?? unchanging, () => address?.plan.getState());
  const player = subject.kind === "hole" ? undefined : subject.golfer;
  const from = address?.situation.lie ?? stroke?.from;
  const landing = from && plan && landingOf(plan, from);
  const markers = view.golfers
    .filter((golfer) => golfer === player || isInPlay(golfer))
    .map(({ id, name, picture, x, z }) => ({ id, name, picture, at: { x, z }, current: id === player?.id }));
  return (
    <div className={styles.bearings}>
      <div className={styles.map}>
        <Minimap
          hole={hole}
          pin={setup.pin}
          markers={markers}
          route={from && landing ? [from, landing, setup.pin] : []}
          landing={landing}
          focus={from}
          liveBall={stroke && (() => feed.ball(stroke.golfer))}
          onPick={onPick}
        />
      </div>
      <WindDial
        wind={setup.conditions.wind}
        heading={plan?.aim ?? stroke?.aim ?? bearing(setup.tee, setup.pin)}
      />
    </div>
  );
}
