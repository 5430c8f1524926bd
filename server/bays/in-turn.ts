const lines = new Map<string, Promise<unknown>>();

/** Makes one change at a time to a user's bay, since a whole group may scan its code at once. */
export function inTurn<Result>(user: string, change: () => Promise<Result>): Promise<Result> {
  const result = (lines.get(user) ?? Promise.resolve()).then(change, change);
  const forget = (): void => {
    if (lines.get(user) === result) lines.delete(user);
  };
  lines.set(user, result);
  result.then(forget, forget);
  return result;
}
