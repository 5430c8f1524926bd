import { LandPlot, type LucideIcon } from "lucide-react";
import type { ComponentType } from "react";
import { Courses } from "./courses/Courses.tsx";

interface Section {
  /** It is shown at /admin/NAME. */
  name: string;
  title: string;
  icon: LucideIcon;
  Page: ComponentType;
}

/** /admin opens the first. */
export const SECTIONS: [Section, ...Section[]] = [
  { name: "courses", title: "Courses", icon: LandPlot, Page: Courses },
];
