import { type ReactElement, type ReactNode, useMemo } from "react";
import { detectQuality, hasWebGL } from "../../scene/quality.ts";
import { Stage } from "../../scene/Stage.tsx";
import { usePreferences } from "../../ui/preferences.ts";
import styles from "./show.module.css";

/** The 3D view at the chosen quality, or the reason why there is none. */
export function RoundStage({ children }: { children: ReactNode }): ReactElement {
  const detected = useMemo(() => (hasWebGL() ? detectQuality() : undefined), []);
  const chosen = usePreferences(({ quality }) => quality);
  return (
    <div className={styles.stage}>
      {detected ? (
        <Stage quality={chosen === "auto" ? detected : chosen}>{children}</Stage>
      ) : (
        <div className={styles.noStage} role="alert">
          <h2>The course cannot be drawn</h2>
          <p>WebGL 2 is missing or turned off in this browser. You can still play by the map.</p>
        </div>
      )}
    </div>
  );
}
