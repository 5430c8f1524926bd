import { Search } from "lucide-react";
import { type ReactElement, type ReactNode, useId } from "react";
import { Button } from "../ui/Button.tsx";
import styles from "./SearchForm.module.css";

interface Props {
  onSearch: () => void;
  /** Buttons to put beside Search. */
  actions?: ReactNode;
  /** `Field`s and `Choice`s. */
  children: ReactNode;
}

export function SearchForm({ onSearch, actions, children }: Props): ReactElement {
  return (
    <search>
      <form
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          onSearch();
        }}
      >
        {children}
        <div className={`${styles.buttons} row`}>
          <Button type="submit" tone="primary">
            <Search /> Search
          </Button>
          {actions}
        </div>
      </form>
    </search>
  );
}

interface ChoiceProps {
  label: string;
  value: string;
  options: { value: string; label: string }[];
  onChange: (value: string) => void;
}

/** A drop-down list that looks like a `Field`. */
export function Choice({ label, value, options, onChange }: ChoiceProps): ReactElement {
  const id = useId();
  return (
    <div className={styles.choice}>
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.target.value)}>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}
