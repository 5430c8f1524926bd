import { ClipboardList, KeyRound, LandPlot, type LucideIcon, Trophy } from "lucide-react";
import type { ComponentType } from "react";
import { Courses } from "./courses/Courses.tsx";
import { Events } from "./events/Events.tsx";
import { Keys } from "./keys/Keys.tsx";
import { Records } from "./records/Records.tsx";

interface Section {
  /** It is shown at /admin/NAME. */
  name: string;
  title: string;
  icon: LucideIcon;
  Page: ComponentType;
}

/** /admin opens the first. */
export const SECTIONS: [Section, ...Section[]] = [
  { name: "records", title: "Records", icon: ClipboardList, Page: Records },
  { name: "courses", title: "Courses", icon: LandPlot, Page: Courses },
  { name: "events", title: "Events", icon: Trophy, Page: Events },
  { name: "keys", title: "API keys", icon: KeyRound, Page: Keys },
];
