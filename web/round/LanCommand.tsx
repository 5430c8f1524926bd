import type { ReactElement } from "react";

/** How to open a server to its network, from a clone and installed. */
export function LanCommand(): ReactElement {
  return (
    <>
      <code>npm start -- --lan</code> or <code>sandbar start --lan</code>
    </>
  );
}
