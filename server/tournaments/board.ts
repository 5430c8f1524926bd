import { isDeepStrictEqual } from "node:util";
import { LRUCache } from "lru-cache";
import { compareMerit } from "../../shared/golf/round/card.ts";
import { foldRound } from "../../shared/golf/round/fold.ts";
import { sum } from "../../shared/numbers.ts";
import type { Board, BoardLine, Tournament } from "../../shared/protocol/tournaments.ts";
import type { Services } from "../services.ts";
import type { TournamentCard } from "../store/tournament-cards.ts";
import type { Entry } from "../store/tournaments.ts";
import { correctCard } from "./cards.ts";

/** However many watch, a process reads a board's cards no more often than this. */
const FRESH_MS = 500;

interface Side {
  names: string[];
  card: TournamentCard;
  corrected: boolean;
}

function thru({ strokes }: TournamentCard): number {
  return strokes.filter((score) => score > 0).length;
}

/** A team is judged by a card that the admin corrected, or else by its fullest. */
function merge(one: Side, other: Side): Side {
  const lead =
    Number(other.corrected) - Number(one.corrected) ||
    thru(other.card) - thru(one.card) ||
    Number(one.card.retired) - Number(other.card.retired);
  return { ...(lead > 0 ? other : one), names: [...one.names, ...other.names] };
}

function rankSides(sides: Side[]): BoardLine[] {
  const scored = sides
    .filter(({ card }) => thru(card) > 0)
    .sort(
      (one, other) => compareMerit(one.card.merit, other.card.merit) || thru(other.card) - thru(one.card),
    );
  let rank = 0;
  return [...scored, ...sides.filter(({ card }) => thru(card) === 0)].map(({ names, card }, index) => {
    const above = scored[index - 1];
    if (!above || compareMerit(above.card.merit, card.merit) !== 0) rank = index + 1;
    const { score, given, retired } = card;
    const total = sum(card.strokes);
    return { rank: total > 0 ? rank : null, names, thru: thru(card), score, total, given, retired };
  });
}

/** Makes boards from the store. What it keeps only saves work. */
export class Boards {
  readonly #lines = new LRUCache<string, Promise<BoardLine[]>>({ max: 100, ttl: FRESH_MS });
  readonly #corrections = new LRUCache<string, TournamentCard>({ max: 2_000 });

  constructor(private readonly services: Services) {}

  async of(tournament: Tournament): Promise<Board> {
    const { id, name, watchCode, settings, typedLaunches, closed } = tournament;
    const key = `${id} ${closed}`;
    const known = this.#lines.get(key);
    const reading = known ?? this.#read(tournament);
    if (!known) this.#lines.set(key, reading);
    const [lines, course] = await Promise.all([
      reading,
      this.services.courses.version(settings.course, settings.courseVersion),
    ]);
    return { name, watchCode, settings, typedLaunches, closed, courseName: course?.name ?? "", lines };
  }

  async #read(tournament: Tournament): Promise<BoardLine[]> {
    const sides = new Map<string, Side>();
    for (const entry of await this.services.store.tournaments.entries(tournament)) {
      if (entry.card.recorded && entry.record === null) continue;
      const card = await this.#asRecorded(entry);
      const side = { names: [entry.name], card, corrected: card !== entry.card };
      const key = `${entry.round} ${card.side}`;
      const mates = sides.get(key);
      sides.set(key, mates ? merge(mates, side) : side);
    }
    return rankSides([...sides.values()]);
  }

  async #asRecorded({ round, card, record }: Entry): Promise<TournamentCard> {
    if (!card.recorded || record === null || isDeepStrictEqual(record, card.strokes)) return card;
    const key = JSON.stringify([round, card, record]);
    const corrected =
      this.#corrections.get(key) ??
      correctCard(foldRound(await this.services.store.rounds.load(round)), card, record);
    this.#corrections.set(key, corrected);
    return corrected;
  }
}
