import type { ReactElement, ReactNode } from "react";
import styles from "./Tag.module.css";

interface Props {
  tone?: "sand" | "sun" | "grass" | "sea" | "coral";
  children: ReactNode;
}

export function Tag({ tone = "sand", children }: Props): ReactElement {
  return (
    <span className={styles.tag} data-tone={tone}>
      {children}
    </span>
  );
}
