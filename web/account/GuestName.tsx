import type { ReactElement } from "react";
import { Field } from "../ui/Form.tsx";

export function GuestName(props: { value: string; onChange: (name: string) => void }): ReactElement {
  return <Field label="Name" placeholder="Optional" autoComplete="nickname" {...props} />;
}
