import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { openLink } from "./link.ts";

const { joinOrCreate } = vi.hoisted(() => ({ joinOrCreate: vi.fn() }));
vi.mock("@colyseus/sdk", () => ({
  Client: class {
    joinOrCreate = joinOrCreate;
  },
}));

function fakeRoom() {
  return {
    reconnection: {},
    connection: { close: vi.fn() },
    onLeave: vi.fn(),
    onMessage: vi.fn(),
    removeAllListeners: vi.fn(),
    ping: (answered) => setTimeout(answered, 200),
  };
}

function open() {
  const statuses = [];
  const onStatus = ({ kind }) => statuses.push(kind);
  return { statuses, link: openLink({ room: "golf", options: () => ({}), onJoin: vi.fn(), onStatus }) };
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("window", globalThis);
  vi.stubGlobal("location", { origin: "http://127.0.0.1" });
  vi.stubGlobal("document", new EventTarget());
  joinOrCreate.mockReset().mockImplementation(async () => fakeRoom());
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a request that waits on a refused join is told the cause, and so is any after it", async () => {
  joinOrCreate.mockRejectedValue(Object.assign(new Error("The host has removed you."), { code: 403 }));
  const { link } = open();
  const failure = () => link.request("shot").catch(({ message }) => message);
  const during = failure();
  await vi.advanceTimersByTimeAsync(0);
  const after = failure();
  await vi.runAllTimersAsync();
  expect([await during, await after]).toEqual(["The host has removed you.", "The host has removed you."]);
});

test("coming back to the tab just before a beat keeps a sound connection", async () => {
  const { statuses } = open();
  await vi.advanceTimersByTimeAsync(2_950);
  document.dispatchEvent(new Event("visibilitychange"));
  await vi.advanceTimersByTimeAsync(10_000);
  expect(statuses).toEqual(["connecting", "live"]);
});

test("a phone that wakes with a dead socket joins again after one beat", async () => {
  joinOrCreate.mockResolvedValueOnce({ ...fakeRoom(), ping: vi.fn() });
  const { statuses } = open();
  await vi.advanceTimersByTimeAsync(0);
  document.dispatchEvent(new Event("visibilitychange"));
  await vi.advanceTimersByTimeAsync(3_500);
  expect(statuses).toEqual(["connecting", "live", "reconnecting", "live"]);
});

test("a join that is never answered is given up for another, and closed if it comes late", async () => {
  const late = fakeRoom();
  joinOrCreate.mockImplementationOnce(() => new Promise((resolve) => setTimeout(resolve, 60_000, late)));
  const { statuses } = open();
  await vi.advanceTimersByTimeAsync(30_000);
  expect(statuses).toEqual(["connecting", "reconnecting", "live"]);
  await vi.advanceTimersByTimeAsync(31_000);
  expect(late.connection.close).toHaveBeenCalled();
  expect(statuses).toHaveLength(3);
});
