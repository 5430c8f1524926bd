import { Copy, Share2 } from "lucide-react";
import { type ReactElement, useRef } from "react";
import { renderSVG } from "uqr";
import type { ServerInfo } from "../../shared/protocol/accounts.ts";
import { Button } from "../ui/Button.tsx";
import { Field } from "../ui/Form.tsx";
import { Loaded } from "../ui/Loaded.tsx";
import { toast } from "../ui/toast.ts";
import { useResource } from "../ui/use-resource.ts";
import { formatCode, invitePath } from "./codes.ts";
import styles from "./Invite.module.css";

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\])$/;

export function Invite({ code }: { code: string }): ReactElement {
  const server = useResource<ServerInfo>("/api/server");
  return (
    <Loaded resource={server}>
      {({ inviteOrigin }) => (
        <Invitation code={code} link={new URL(invitePath(code), inviteOrigin ?? location.origin)} />
      )}
    </Loaded>
  );
}

function Invitation({ code, link }: { code: string; link: URL }): ReactElement {
  const field = useRef<HTMLInputElement>(null);
  const square = renderSVG(link.href, { border: 2, blackColor: "#10303f" });

  function copy(): void {
    field.current?.select();
    // Unlike navigator.clipboard, this also works on plain http, which is how a LAN reaches the server.
    if (document.execCommand("copy")) toast("Link copied.", "success");
    else toast("The link is selected. Copy it from there.");
  }

  function share(): void {
    // It rejects when the person closes the share sheet, which needs no answer.
    navigator.share({ title: "Join me on Sandbar", url: link.href }).catch(() => undefined);
  }

  return (
    <div className={styles.invite}>
      <div className={styles.ticket}>
        <img src={`data:image/svg+xml,${encodeURIComponent(square)}`} alt="QR code of the invite link" />
        <div>
          <p className="hint">Scan it, or join by code</p>
          <output className={styles.code} aria-label="Invite code">
            {formatCode(code)}
          </output>
        </div>
      </div>
      <div className="row">
        <Field
          ref={field}
          label="Invite link"
          bare
          readOnly
          value={link.href}
          onFocus={(event) => event.target.select()}
        />
        <Button aria-label="Copy link" onClick={copy}>
          <Copy /> Copy
        </Button>
        {"share" in navigator && (
          <Button aria-label="Share link" className={styles.share} onClick={share}>
            <Share2 />
          </Button>
        )}
      </div>
      {LOOPBACK.test(link.hostname) && (
        <p className="hint">
          This link opens only on this computer. For friends, start with <code>npm start -- --lan</code>
        </p>
      )}
    </div>
  );
}
