import type { ComponentProps, ReactElement } from "react";
import { Link } from "wouter";
import styles from "./Button.module.css";

interface Look {
  tone?: "primary" | "secondary" | "quiet" | "danger";
  size?: "small" | "large";
}

/** A quiet button takes the colour of the text around it. */
export function Button({
  tone = "secondary",
  size,
  className = "",
  ...props
}: Look & ComponentProps<"button">): ReactElement {
  return (
    <button
      type="button"
      className={`${styles.button} ${className}`}
      data-tone={tone}
      data-size={size}
      {...props}
    />
  );
}

/** A link to another screen that looks like a button. */
export function ButtonLink({
  tone = "secondary",
  size,
  ...props
}: Look & Pick<ComponentProps<"a">, "children" | "aria-label"> & { href: string }): ReactElement {
  return <Link className={styles.button} data-tone={tone} data-size={size} {...props} />;
}
