import { type ReactElement, type ReactNode, useId } from "react";
import styles from "./Panel.module.css";

interface Props {
  title: string;
  /** A few words at the far end of the title. */
  note?: string;
  className?: string;
  children: ReactNode;
}

export function Panel({ title, note, className = "", children }: Props): ReactElement {
  const heading = useId();
  return (
    <section className={`${styles.panel} ${className}`} aria-labelledby={heading}>
      <header className={styles.header}>
        <h2 id={heading}>{title}</h2>
        {note && <p className="hint">{note}</p>}
      </header>
      {children}
    </section>
  );
}
