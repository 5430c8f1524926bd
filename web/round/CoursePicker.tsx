import { type ReactElement, useState } from "react";
import type { Settings } from "../../shared/golf/round/settings.ts";
import type { CourseVersion } from "../../shared/protocol/courses.ts";
import { usePreferences } from "../ui/preferences.ts";
import { Segmented } from "../ui/Segmented.tsx";
import { formatDistance } from "../ui/units.ts";
import { countOf } from "../ui/words.ts";
import styles from "./CoursePicker.module.css";
import { RouteMap } from "./RouteMap.tsx";

const USUAL_COUNTS = [3, 6, 9, 18];

type Choice = Pick<Settings, "course" | "holes" | "tees">;

export function firstHoles(course: CourseVersion, count: number): number[] {
  return course.holes.slice(0, count).map(({ number }) => number);
}

/** A course's map and name, with the par and length of the chosen holes. */
export function CourseCard({ course, choice }: { course: CourseVersion; choice: Choice }): ReactElement {
  const units = usePreferences((preferences) => preferences.units);
  const played = choice.holes.flatMap((number) => course.holes.filter((hole) => hole.number === number));
  const par = played.reduce((total, hole) => total + hole.par, 0);
  const length = played.reduce((total, hole) => total + hole.lengths[choice.tees], 0);
  return (
    <div className={styles.card}>
      <RouteMap holes={course.holes} chosen={choice.holes} />
      <div>
        <h3 dir="auto">{course.name}</h3>
        <p className="hint">
          {countOf(played.length, "hole")} · Par {par}
          <br />
          {formatDistance(length, units)}
        </p>
      </div>
    </div>
  );
}

interface Props {
  courses: CourseVersion[];
  choice: Choice;
  onChange: (change: Partial<Choice>) => void;
}

export function CoursePicker({ courses, choice, onChange }: Props): ReactElement {
  const course = courses.find(({ id }) => id === choice.course);

  function changeCourse(id: string): void {
    const next = courses.find((known) => known.id === id);
    if (next) onChange({ course: id, holes: firstHoles(next, choice.holes.length) });
  }

  return (
    <>
      {courses.length > 1 && (
        <select
          className={styles.select}
          aria-label="Course"
          value={choice.course}
          onChange={(event) => changeCourse(event.target.value)}
        >
          {courses.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      )}
      {course && <CourseCard course={course} choice={choice} />}
      {course && (
        <HolePicker course={course} holes={choice.holes} onChange={(holes) => onChange({ holes })} />
      )}
    </>
  );
}

interface HoleProps {
  course: CourseVersion;
  holes: number[];
  onChange: (holes: number[]) => void;
}

function HolePicker({ course, holes, onChange }: HoleProps): ReactElement {
  const [picking, setPicking] = useState(false);
  const counts = [...USUAL_COUNTS.filter((count) => count < course.holes.length), course.holes.length];
  const count = picking
    ? undefined
    : counts.find((usual) => firstHoles(course, usual).join() === holes.join());

  function toggle(number: number): void {
    const next = holes.includes(number) ? holes.filter((other) => other !== number) : [...holes, number];
    if (next.length > 0) onChange(next.sort((a, b) => a - b));
  }

  return (
    <>
      <Segmented<number | "pick">
        label="Holes"
        value={count ?? "pick"}
        options={[...counts.map((value) => ({ value, label: `${value}` })), { value: "pick", label: "Pick" }]}
        onChange={(value) => {
          setPicking(value === "pick");
          if (value !== "pick") onChange(firstHoles(course, value));
        }}
      />
      {count === undefined && (
        <fieldset className={styles.holes} aria-label="Holes to play">
          {course.holes.map(({ number, name, par }) => (
            <button
              key={number}
              type="button"
              title={name}
              aria-label={`Hole ${number}, par ${par}`}
              aria-pressed={holes.includes(number)}
              onClick={() => {
                setPicking(true);
                toggle(number);
              }}
            >
              {number} <small>Par {par}</small>
            </button>
          ))}
        </fieldset>
      )}
    </>
  );
}
