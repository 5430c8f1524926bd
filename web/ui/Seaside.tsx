import type { ReactElement } from "react";
import styles from "./Seaside.module.css";

/** The backdrop, filling its parent. Each moving part is its own layer, so nothing is repainted. */
export function Seaside({ className = "" }: { className?: string }): ReactElement {
  return (
    <div className={`${styles.seaside} ${className}`} aria-hidden>
      <div className={styles.stage}>
        <div className={styles.sun} />
        <img className={styles.clouds} src="/seaside/clouds.svg" alt="" />
        <img src="/seaside/sea.svg" alt="" />
        <img className={styles.waves} src="/seaside/waves.svg" alt="" />
        <img className={styles.boat} src="/seaside/boat.svg" alt="" />
        <img src="/seaside/links.svg" alt="" />
        <div className={styles.flag} />
        <img className={styles.gulls} src="/seaside/gulls.svg" alt="" />
      </div>
    </div>
  );
}
