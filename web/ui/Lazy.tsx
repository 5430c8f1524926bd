import { type ReactElement, type ReactNode, Suspense } from "react";
import { Notice } from "./Notice.tsx";

/** Fills the screen with `notice` until the code of a lazy page has come. */
export function Lazy({ notice, children }: { notice: string; children: ReactNode }): ReactElement {
  return <Suspense fallback={<Notice title={notice} busy />}>{children}</Suspense>;
}
