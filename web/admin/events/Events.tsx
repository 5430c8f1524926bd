import { Plus } from "lucide-react";
import { type ReactElement, useCallback, useEffect, useState } from "react";
import type { CourseVersion } from "../../../shared/protocol/courses.ts";
import type { Tournament, TournamentChange } from "../../../shared/protocol/tournaments.ts";
import { describeEvent } from "../../tournament/words.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Field, Form } from "../../ui/Form.tsx";
import { Loaded } from "../../ui/Loaded.tsx";
import { Panel } from "../../ui/Panel.tsx";
import { Tag } from "../../ui/Tag.tsx";
import { explain } from "../../ui/toast.ts";
import { useAction } from "../../ui/use-action.ts";
import { type Resource, useResource } from "../../ui/use-resource.ts";
import { adminApi } from "../token.ts";
import { EventLinks } from "./EventLinks.tsx";
import styles from "./Events.module.css";
import { NewEvent } from "./NewEvent.tsx";

export function Events(): ReactElement {
  const courses = useResource<CourseVersion[]>("/api/courses");
  const [events, setEvents] = useState<Omit<Resource<Tournament[]>, "reload">>({});
  const [creating, setCreating] = useState(false);
  const [shown, setShown] = useState<Tournament>();
  const reload = useCallback((): void => {
    adminApi<Tournament[]>("GET", "/api/events").then(
      (result) => setEvents({ result }),
      (thrown: unknown) => setEvents({ failure: explain(thrown) }),
    );
  }, []);
  useEffect(reload, [reload]);

  function created(event: Tournament): void {
    setCreating(false);
    setShown(event);
    reload();
  }

  return (
    <Panel title="Events">
      <p>An event puts many groups and bays on one leaderboard, with the same settings, pins and wind.</p>
      <div className="row">
        <Button tone="primary" onClick={() => setCreating(true)}>
          <Plus /> New event
        </Button>
      </div>
      <Loaded resource={{ ...events, reload }}>
        {(listed) => (
          <ul>
            {listed.map((event) => (
              <Row key={event.id} event={event} onShow={() => setShown(event)} onChanged={reload} />
            ))}
          </ul>
        )}
      </Loaded>
      <Dialog title="New event" open={creating} onClose={() => setCreating(false)}>
        <Loaded resource={courses}>{(known) => <NewEvent courses={known} onCreated={created} />}</Loaded>
      </Dialog>
      {shown && (
        <Dialog title={shown.name} wide open onClose={() => setShown(undefined)}>
          <EventLinks event={shown} />
        </Dialog>
      )}
    </Panel>
  );
}

interface RowProps {
  event: Tournament;
  onShow: () => void;
  onChanged: () => void;
}

function Row({ event, onShow, onChanged }: RowProps): ReactElement {
  const [dialog, setDialog] = useState<"rename" | "delete">();
  const [name, setName] = useState(event.name);
  const dismiss = (): void => setDialog(undefined);

  async function send(method: "PATCH" | "DELETE", change?: TournamentChange): Promise<void> {
    await adminApi(method, `/api/events/${event.id}`, change);
    dismiss();
    onChanged();
  }

  const [toggle, toggling] = useAction(() => send("PATCH", { closed: !event.closed }));
  const verb = event.closed ? "Reopen" : "Close";
  return (
    <li className={styles.event}>
      <div>
        <h3>
          <bdi>{event.name}</bdi>{" "}
          <Tag tone={event.closed ? "sand" : "grass"}>{event.closed ? "Closed" : "Open"}</Tag>
        </h3>
        <p className="hint">{describeEvent(event.settings)}</p>
      </div>
      <Button size="small" aria-label={`Links and board of ${event.name}`} onClick={onShow}>
        Links and board
      </Button>
      <Button size="small" aria-label={`${verb} ${event.name}`} aria-busy={toggling} onClick={() => toggle()}>
        {verb}
      </Button>
      <Button size="small" aria-label={`Rename ${event.name}`} onClick={() => setDialog("rename")}>
        Rename
      </Button>
      <Button size="small" aria-label={`Delete ${event.name}`} onClick={() => setDialog("delete")}>
        Delete
      </Button>
      <Dialog title="Rename the event" open={dialog === "rename"} onClose={dismiss}>
        <Form submit="Rename" onSubmit={() => send("PATCH", { name })}>
          <Field label="Name" required data-autofocus value={name} onChange={setName} />
        </Form>
      </Dialog>
      <Dialog title="Delete this event?" open={dialog === "delete"} onClose={dismiss}>
        <Form submit="Delete" onSubmit={() => send("DELETE")}>
          <p>
            The leaderboard and links of <bdi>{event.name}</bdi> go for good. Its rounds and records stay.
          </p>
        </Form>
      </Dialog>
    </li>
  );
}
