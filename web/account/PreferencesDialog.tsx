import type { ReactElement } from "react";
import { Dialog } from "../ui/Dialog.tsx";
import { usePreferences } from "../ui/preferences.ts";
import { Segmented } from "../ui/Segmented.tsx";
import { Switch } from "../ui/Switch.tsx";

export function PreferencesDialog({ onClose }: { onClose: () => void }): ReactElement {
  const preferences = usePreferences();
  const change = usePreferences.setState;
  return (
    <Dialog title="Preferences" open onClose={onClose}>
      <Segmented
        label="Distances"
        value={preferences.units}
        options={[
          { value: "yards", label: "Yards" },
          { value: "metres", label: "Metres" },
        ]}
        onChange={(units) => change({ units })}
      />
      <Segmented
        label="Graphics"
        value={preferences.quality}
        options={[
          { value: "auto", label: "Auto" },
          { value: "low", label: "Low" },
          { value: "medium", label: "Medium" },
          { value: "high", label: "High" },
        ]}
        onChange={(quality) => change({ quality })}
      />
      <div>
        <Switch label="Sound" checked={!preferences.muted} onChange={(on) => change({ muted: !on })} />
        <Switch
          label="Assisted swing"
          checked={preferences.assisted}
          onChange={(assisted) => change({ assisted })}
        />
        <p className="hint">An assisted swing needs no timing.</p>
      </div>
    </Dialog>
  );
}
