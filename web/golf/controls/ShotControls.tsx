import { LoaderCircle, RotateCcw, X } from "lucide-react";
import { type ReactElement, useEffect, useEffectEvent } from "react";
import { useStore } from "zustand";
import type { GolfSession } from "../../net/golf-session.ts";
import { Button } from "../../ui/Button.tsx";
import { usePreferences } from "../../ui/preferences.ts";
import { isPutt, launchFor, type Plan, scaleOf, withClub, withStrength } from "../plan.ts";
import type { Address } from "../show/use-subject.ts";
import { AimSurface } from "./AimSurface.tsx";
import { ClubPicker } from "./ClubPicker.tsx";
import { Coach } from "./Coach.tsx";
import { useCoaching } from "./coaching.ts";
import styles from "./controls.module.css";
import type { Strike } from "./Feedback.tsx";
import { Meter } from "./Meter.tsx";
import { ShapePicker } from "./ShapePicker.tsx";
import { isMoving, type Swing } from "./swing.ts";
import { useKeys } from "./use-keys.ts";
import { useShot } from "./use-shot.ts";
import { useSwing } from "./use-swing.ts";

/** A coached swing is this much slower. */
const LESSON_TEMPO = 1.5;

const PROMPTS: Record<Swing["phase"], string> = {
  address: "Swing",
  backswing: "Power",
  downswing: "Strike",
  struck: "…",
};

interface Props {
  session: GolfSession;
  address: Address;
  stimp: number;
  onStrike: (strike: Strike) => void;
  /** Set while a launch monitor is connected, where nothing may wait to be dismissed. */
  monitored?: { onUse: () => void };
}

/** Everything with which one stroke is played. Give it a new `key` for each stroke. */
export function ShotControls({ session, address, stimp, onStrike, monitored }: Props): ReactElement {
  const { golfer, situation, plan: planStore } = address;
  const plan = useStore(planStore);
  const suggested = planStore.getInitialState();
  const putting = isPutt(plan);
  const timed = usePreferences(({ assisted }) => !assisted);
  const [uncoached, endCoaching] = useCoaching(putting);
  const coaching = uncoached && !monitored;
  const { swing, press, reset } = useSwing(coaching ? LESSON_TEMPO : 1, (share, face) => {
    const strength = share * scaleOf(plan);
    onStrike({ face, ofTarget: strength / plan.strength });
    hit(strength, face);
  });
  const [delivery, send] = useShot(session, reset);
  const unplayed = delivery.kind === "unplayed";
  const sending = delivery.kind === "sent";
  const free = unplayed && swing.phase === "address";

  function hit(strength: number, face: number): void {
    endCoaching();
    send({ golfer: golfer.id, ball: launchFor(plan, strength, face, stimp), club: plan.club, aim: plan.aim });
  }
  function act(at: number): void {
    if (!unplayed) return;
    if (timed) press(at);
    else hit(plan.strength, 0);
  }
  function change(update: (plan: Plan) => Plan): void {
    if (free) planStore.setState(update);
  }
  function callOff(): void {
    if (isMoving(swing)) reset();
  }
  const resetPlan = (): void => {
    if (free) planStore.setState(suggested, true);
  };

  // The map can change the shot, and a swing belongs to the shot that it began with.
  const onOtherShot = useEffectEvent(callOff);
  useEffect(() => planStore.subscribe(() => onOtherShot()), [planStore]);
  const onPressKey = (event: KeyboardEvent): void => {
    if (!event.repeat) act(event.timeStamp);
  };
  useKeys({ Space: onPressKey, Enter: onPressKey, Escape: () => swing.phase === "backswing" && reset() });

  const prompt = !timed ? "Hit" : putting && swing.phase === "address" ? "Putt" : PROMPTS[swing.phase];
  return (
    <>
      <AimSurface onChange={change} onReset={resetPlan} onTouch={(at) => isMoving(swing) && press(at)} />
      {coaching && <Coach phase={swing.phase} putting={putting} timed={timed} onDismiss={endCoaching} />}
      <div className={styles.dock}>
        <div className={styles.choices} inert={!free}>
          {monitored && (
            <Button size="small" onClick={monitored.onUse}>
              Use the launch monitor
            </Button>
          )}
          {!putting && (
            <ShapePicker shape={plan.shape} onChange={(shape) => change((old) => ({ ...old, shape }))} />
          )}
          <ClubPicker
            club={plan.club}
            suggested={suggested.club}
            lie={situation.lie}
            tuning={plan.tuning}
            onChange={(club) => change((old) => withClub(old, club, situation))}
          />
        </div>
        {delivery.kind === "failed" ? (
          <div className={styles.failure} role="alert">
            <p>Your shot is not confirmed. {delivery.message}</p>
            <Button tone="primary" onClick={delivery.retry}>
              Try again
            </Button>
          </div>
        ) : (
          <Meter
            plan={plan}
            lie={situation.lie}
            swing={swing}
            timed={timed}
            onStrength={(strength) => change((old) => withStrength(old, strength))}
          />
        )}
        <div className={styles.actions}>
          {swing.phase === "backswing" && (
            <button type="button" className={styles.undo} aria-label="Call off the swing" onClick={reset}>
              <X />
            </button>
          )}
          {free && plan !== suggested && (
            <button
              type="button"
              className={styles.undo}
              aria-label="Back to the suggested shot"
              onClick={resetPlan}
            >
              <RotateCcw />
            </button>
          )}
          <button
            type="button"
            className={styles.swing}
            data-phase={swing.phase}
            disabled={!unplayed}
            aria-busy={sending}
            onPointerDown={(event) => timed && event.button === 0 && act(event.timeStamp)}
            // A click with no count comes from the keyboard or a screen reader.
            onClick={(event) => (!timed || event.detail === 0) && act(event.timeStamp)}
          >
            {sending ? <LoaderCircle aria-hidden /> : prompt}
            {sending ? "Sending" : <small aria-hidden>Space</small>}
          </button>
        </div>
      </div>
    </>
  );
}
