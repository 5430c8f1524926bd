import type { ReactElement } from "react";
import styles from "./Switch.module.css";

interface Props {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, checked, onChange }: Props): ReactElement {
  return (
    <button
      type="button"
      role="switch"
      aria-checked={checked}
      className={styles.switch}
      onClick={() => onChange(!checked)}
    >
      {label}
      <span className={styles.track} />
    </button>
  );
}
