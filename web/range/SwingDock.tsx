import type { ReactElement } from "react";
import { useStore } from "zustand";
import type { Situation } from "../../shared/golf/caddie.ts";
import { AimSurface } from "../golf/controls/AimSurface.tsx";
import { ClubPicker } from "../golf/controls/ClubPicker.tsx";
import styles from "../golf/controls/controls.module.css";
import type { Strike } from "../golf/controls/Feedback.tsx";
import { Meter } from "../golf/controls/Meter.tsx";
import { ShapePicker } from "../golf/controls/ShapePicker.tsx";
import { isMoving } from "../golf/controls/swing.ts";
import { useKeys } from "../golf/controls/use-keys.ts";
import { useSwing } from "../golf/controls/use-swing.ts";
import { isPutt, launchFor, type Plan, scaleOf, withStrength } from "../golf/plan.ts";
import { usePreferences } from "../ui/preferences.ts";
import { useSession } from "./session.ts";
import type { Practice } from "./use-practice.ts";

const PROMPTS = { address: "Swing", backswing: "Power", downswing: "Strike", struck: "…" };

interface Props {
  situation: Situation;
  practice: Practice;
  onStrike: (strike: Strike) => void;
}

/** A round's swing controls with no referee to wait for. A new club is swung in full, whatever the target. */
export function SwingDock({ situation: { lie }, practice, onStrike }: Props): ReactElement {
  const plan = useStore(practice.plan);
  const suggested = practice.plan.getInitialState();
  const timed = usePreferences(({ assisted }) => !assisted);
  const stimp = useSession(({ setup }) => setup.conditions.stimp);
  const hit = (strength: number, face: number): void =>
    practice.hit(launchFor(plan, strength, face, stimp), "swing");
  const { swing, press, reset } = useSwing(1, (share, face) => {
    onStrike({ face, ofTarget: (share * scaleOf(plan)) / plan.strength });
    hit(share * scaleOf(plan), face);
    reset();
  });
  const free = swing.phase === "address";
  function act(at: number): void {
    practice.skip();
    if (timed) press(at);
    else hit(plan.strength, 0);
  }
  function change(update: (plan: Plan) => Plan): void {
    if (!free) return;
    practice.skip();
    practice.plan.setState(update);
  }
  useKeys({ Space: (event) => !event.repeat && act(event.timeStamp), Escape: reset });

  return (
    <>
      <AimSurface
        onChange={change}
        onReset={() => change(() => suggested)}
        onTouch={(at) => isMoving(swing) && press(at)}
      />
      <div className={styles.dock}>
        <div className={styles.choices} inert={!free}>
          {lie.surface !== "green" && (
            <>
              {!isPutt(plan) && (
                <ShapePicker shape={plan.shape} onChange={(shape) => change((old) => ({ ...old, shape }))} />
              )}
              <ClubPicker
                club={plan.club}
                suggested={suggested.club}
                tuning={plan.tuning}
                lie={lie}
                onChange={(club) => change((old) => ({ ...old, club, strength: 1 }))}
              />
            </>
          )}
        </div>
        <Meter
          plan={plan}
          lie={lie}
          swing={swing}
          timed={timed}
          onStrength={(strength) => change((old) => withStrength(old, strength))}
        />
        <div className={styles.actions}>
          <button
            type="button"
            className={styles.swing}
            data-phase={swing.phase}
            onPointerDown={(event) => timed && event.button === 0 && act(event.timeStamp)}
            onClick={(event) => (!timed || event.detail === 0) && act(event.timeStamp)}
          >
            {!timed ? "Hit" : free && isPutt(plan) ? "Putt" : PROMPTS[swing.phase]}
            <small aria-hidden>Space</small>
          </button>
        </div>
      </div>
    </>
  );
}
