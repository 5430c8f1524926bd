/** By the first part of a page's address. */
const PAGES = new Map([
  ["r", "Golf round"],
  ["w", "Watching"],
  ["tv", "Second screen"],
  ["replay", "Replay"],
  ["a", "Arena"],
  ["arena", "Arena"],
  ["range", "Practice"],
  ["bay", "Simulator bay"],
  ["e", "Event"],
  ["board", "Event leaderboard"],
  ["me", "My scores"],
  ["leaderboards", "Leaderboards"],
  ["admin", "Admin"],
  ["docs", "API reference"],
]);

export function titleOf(path: string): string {
  const page = PAGES.get(path.toLowerCase().split("/")[1] ?? "");
  return page ? `${page} · Sandbar` : "Sandbar";
}
