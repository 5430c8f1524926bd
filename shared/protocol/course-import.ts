import type { Layout } from "../course/layout.ts";
import type { CourseVersion } from "./courses.ts";
import { MEGABYTE } from "./models.ts";

export const IMPORT_LIMITS = {
  fileBytes: 64 * MEGABYTE,
  readSeconds: 120,
  readBytes: 1024 * MEGABYTE,
  uploadsAtOnce: 4,
  nameLength: 80,
  idLength: 64,
} as const;

export const MAP_TOO_LARGE = `A map may be at most ${IMPORT_LIMITS.fileBytes / MEGABYTE} MB. Export a smaller area round the course.`;

/** One of the courses in a map. Its number or its name picks it. */
export interface CourseChoice {
  number: number;
  name: string;
  holes: number;
}

export interface ImportedCourse {
  course: CourseVersion;
  repairs: string[];
  /** The listed course whose place it takes. */
  replaces?: Pick<CourseVersion, "name" | "version">;
}

/** What a map from above shows of a course, beside its holes. */
export type CoursePlan = Pick<Layout, "outlines" | "woods" | "trees" | "boundary">;

export interface ImportPreview {
  choices: CourseChoice[];
  /** Missing when the map has several courses and none was picked. */
  picked?: ImportedCourse & { plan: CoursePlan };
}
