import { type ReactElement, useId } from "react";
import styles from "./Segmented.module.css";

export interface Option<Value> {
  value: Value;
  label: string;
}

interface Props<Value> {
  label: string;
  value: Value;
  options: readonly Option<Value>[];
  onChange: (value: Value) => void;
}

/** One choice of a few, as radio buttons. */
export function Segmented<Value extends string | number | boolean>({
  label,
  value,
  options,
  onChange,
}: Props<Value>): ReactElement {
  const name = useId();
  return (
    <fieldset className={styles.segmented}>
      <legend>{label}</legend>
      <div className={styles.options}>
        {options.map((option) => (
          <label key={String(option.value)} className={styles.option}>
            <input
              type="radio"
              className="covering"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
