import type { ReactElement } from "react";
import { Settings } from "../golf/menu/Settings.tsx";
import { Dialog } from "../ui/Dialog.tsx";

export function PreferencesDialog({ onClose }: { onClose: () => void }): ReactElement {
  return (
    <Dialog title="Preferences" open onClose={onClose}>
      <Settings />
    </Dialog>
  );
}
