import { useVoice } from "./store.ts";

const TALK_KEY = "KeyV";

function onKeyDown({ code, target, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
  const isTyping =
    target instanceof Element && target.matches("textarea, input:not([type=range], [type=radio])");
  if (code !== TALK_KEY || repeat || isTyping || ctrlKey || metaKey || altKey) return;
  useVoice.setState({ held: true });
}

/** Holds the microphone open while V is down. Gives a function that stops listening. */
export function listenForTalkKey(): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const release = (): void => useVoice.setState({ held: false });
  addEventListener("keydown", onKeyDown, { signal });
  // macOS sends no keyup for a key that is let go while Command is down.
  addEventListener("keyup", ({ code, key }) => (code === TALK_KEY || key === "Meta") && release(), {
    signal,
  });
  addEventListener("blur", release, { signal });
  return () => listening.abort();
}
