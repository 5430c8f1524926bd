import { type ReactElement, useEffect, useState } from "react";
import type { Listing, LobbyMessages } from "../../shared/protocol/lobby.ts";
import type { LinkStatus } from "../net/link.ts";
import { watchLobby } from "../net/lobby.ts";
import { roundPath } from "../round/codes.ts";
import { ButtonLink } from "../ui/Button.tsx";
import { Panel } from "../ui/Panel.tsx";
import { Tag } from "../ui/Tag.tsx";
import { NoRounds, RoundRow } from "./RoundList.tsx";

type Rooms = LobbyMessages["rooms"];

function noteFor(status: LinkStatus, rooms: Rooms | undefined): string | undefined {
  if (status.kind === "refused") return status.refusal.message;
  if (status.kind === "reconnecting") return "Reconnecting…";
  if (!rooms) return "Looking…";
  return rooms.total > rooms.listings.length ? `${rooms.listings.length} of ${rooms.total}` : undefined;
}

export function LiveRooms({ nameCourse }: { nameCourse: (id: string) => string }): ReactElement {
  const [rooms, setRooms] = useState<Rooms>();
  const [status, setStatus] = useState<LinkStatus>({ kind: "connecting" });
  useEffect(() => watchLobby(setRooms, setStatus), []);
  return (
    <Panel title="Live rooms" note={noteFor(status, rooms)}>
      {rooms?.listings.length === 0 ? (
        <NoRounds picture="seal" title="The course is all yours">
          Create a round and list it here, and anyone can join you.
        </NoRounds>
      ) : (
        <ul>
          {rooms?.listings.map((listing) => (
            <Room key={listing.code} listing={listing} courseName={nameCourse(listing.course)} />
          ))}
        </ul>
      )}
    </Panel>
  );
}

function Room({ listing, courseName }: { listing: Listing; courseName: string }): ReactElement {
  const { code, golfers, seats, phase } = listing;
  const isFull = golfers.length >= seats;
  return (
    <RoundRow round={listing} courseName={courseName} note={`${golfers.length}/${seats} golfers`}>
      {phase !== "finished" && isFull && <Tag>Full</Tag>}
      {phase !== "finished" && !isFull && (
        <ButtonLink tone="primary" href={roundPath(code)} aria-label={`Join ${golfers[0] ?? courseName}`}>
          Join
        </ButtonLink>
      )}
    </RoundRow>
  );
}
