import { createStore, type StoreApi } from "zustand";
import type { Contact } from "../../../shared/golf/ball/model.ts";
import type { RoundNews, StrokeNews } from "../../../shared/protocol/golf-messages.ts";
import type { GolferView, RoundView } from "../../../shared/protocol/golf-view.ts";
import type { GolfSession } from "../../net/golf-session.ts";
import { type Callout, calloutAtRest, calloutForNews } from "./callouts.ts";

/** Seconds of path, past which a contact was skipped over and is no longer worth a sound or a splash. */
const STALE = 1;

/** The part of a session that showing a round needs. It cannot change the round. */
export type RoundFeed = Pick<GolfSession, "store" | "onNews" | "ball" | "now">;

export interface Story {
  /** Strokes whose balls still move, oldest first. Their rulings are not to be shown yet. */
  flights: StrokeNews[];
  /** The stroke that last came to rest, until another is struck. */
  rested?: StrokeNews;
  callout?: Callout & { seq: number };
}

export type Cue =
  | { kind: "strike"; stroke: StrokeNews }
  | { kind: "contact"; contact: Contact }
  | { kind: "callout"; callout: Callout };

/** Tells a round at the pace at which it is seen, which lags its news by a ball's flight. */
export interface Coverage {
  story: StoreApi<Story>;
  /** Gives a function that stops listening. */
  onCue(listener: (cue: Cue) => void): () => void;
  /** Follows the feed until the function that it gives is called. */
  start(): () => void;
  /** Call once a frame: cues the contacts that the drawn balls have reached. */
  frame(): void;
}

interface Flight {
  stroke: StrokeNews;
  /** The golfer's strokes before this one counted. */
  before: number | undefined;
  contacts: Contact[];
}

function rowOf(view: RoundView | undefined, golfer: string): GolferView | undefined {
  return view?.golfers.find(({ id }) => id === golfer);
}

export function createCoverage(feed: RoundFeed): Coverage {
  const story = createStore<Story>(() => ({ flights: [] }));
  const listeners = new Set<(cue: Cue) => void>();
  const flights = new Map<string, Flight>();
  const strokes = (): StrokeNews[] => Array.from(flights.values(), ({ stroke }) => stroke);

  function cue(next: Cue): void {
    for (const listener of listeners) listener(next);
  }

  function callOut(callout: Callout | undefined, seq: number): void {
    if (!callout) return;
    story.setState({ callout: { ...callout, seq } });
    cue({ kind: "callout", callout });
  }

  function onNews(news: RoundNews): void {
    const { view } = feed.store.getState();
    if (news.type !== "stroke") {
      callOut(
        calloutForNews(news, (golfer) => rowOf(view, golfer)?.name ?? "A golfer"),
        news.seq,
      );
      return;
    }
    if (flights.get(news.golfer)?.stroke.seq === news.seq) return;
    const before = rowOf(view, news.golfer)?.strokes;
    flights.set(news.golfer, { stroke: news, before, contacts: [...news.contacts] });
    story.setState({ flights: strokes(), rested: undefined });
    cue({ kind: "strike", stroke: news });
  }

  function hasRested({ stroke, before }: Flight, view: RoundView): boolean {
    if (view.hole > stroke.hole || view.phase === "finished") return true;
    const ball = feed.ball(stroke.golfer);
    if (ball && ball.stroke >= stroke.seq && !ball.moving) return true;
    return before !== undefined && rowOf(view, stroke.golfer)?.strokes !== before;
  }

  function settle({ stroke, contacts }: Flight, view: RoundView): void {
    flights.delete(stroke.golfer);
    story.setState({ flights: strokes(), rested: stroke });
    const last = contacts.at(-1);
    if (last) cue({ kind: "contact", contact: last });
    const row = rowOf(view, stroke.golfer);
    const hole = view.holes[stroke.hole];
    if (row && hole && view.hole === stroke.hole)
      callOut(calloutAtRest(stroke.ruling, row, hole.par), stroke.seq);
  }

  function onView(view: RoundView): void {
    for (const flight of flights.values()) {
      if (hasRested(flight, view)) settle(flight, view);
      else flight.before ??= rowOf(view, flight.stroke.golfer)?.strokes;
    }
  }

  function frame(): void {
    for (const flight of flights.values()) {
      const ball = feed.ball(flight.stroke.golfer);
      if (ball?.stroke !== flight.stroke.seq || !ball.moving) continue;
      const reached = flight.contacts.filter(({ time }) => time <= ball.time);
      flight.contacts = flight.contacts.slice(reached.length);
      for (const contact of reached) if (ball.time - contact.time < STALE) cue({ kind: "contact", contact });
    }
  }

  return {
    story,
    frame,
    onCue(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    start() {
      const stops = [
        feed.onNews(onNews),
        feed.store.subscribe(({ view }, previous) => {
          if (view && view !== previous.view) onView(view);
        }),
      ];
      return () => {
        for (const stop of stops) stop();
      };
    },
  };
}
