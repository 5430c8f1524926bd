import { type ReactElement, useState } from "react";
import type { BallData } from "../../shared/golf/ball/model.ts";
import { Field, Form } from "../ui/Form.tsx";
import type { Units } from "../ui/units.ts";
import { launchFields } from "./measures.ts";
import styles from "./SidePanel.module.css";
import { parseLaunch, writeLaunch } from "./typed-launch.ts";

interface Props {
  /** What the fields hold at first. */
  example: BallData;
  units: Units;
  onHit: (ball: BallData) => void;
}

export function TypedShot({ example, units, onHit }: Props): ReactElement {
  const [typed, setTyped] = useState(() => writeLaunch(example, units));
  return (
    <Form submit="Hit these numbers" onSubmit={async () => onHit(parseLaunch(typed, units))}>
      <div className={styles.fields}>
        {launchFields(units).map(({ key, name, unit }) => (
          <Field
            key={key}
            type="text"
            label={`${name} (${unit})`}
            value={typed[key]}
            onChange={(text) => setTyped({ ...typed, [key]: text })}
            // A phone's number pad has no minus sign.
            inputMode={key === "speed" || key === "backSpin" ? "decimal" : "text"}
            autoComplete="off"
          />
        ))}
        <p className="hint">Direction and side spin: minus is left.</p>
      </div>
    </Form>
  );
}
