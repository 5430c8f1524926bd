// Makes your twin wave, as a motion-capture rig would. Stop it with Ctrl+C.
// node docs/examples/stream-poses.js URL INVITE_CODE TOKEN
import { Client } from "@colyseus/sdk";

const [url, code, token] = process.argv.slice(2);
if (!token) {
  console.error("Give the server's address, the round's invite code and your token.");
  process.exit(1);
}

const client = new Client(url);
client.auth.token = token;
const room = await client.joinOrCreate("golf", { code });
room.reconnection.enabled = false;
room.onMessage("refused", ({ message }) => console.error(message));
room.onMessage("*", () => {});

const aboutZ = (radians) => [0, 0, Math.sin(radians / 2), Math.cos(radians / 2)];

const timer = setInterval(() => {
  const wave = Math.sin(performance.now() / 200);
  const bones = {
    leftUpperArm: aboutZ(-1.3),
    rightUpperArm: aboutZ(-0.4),
    rightLowerArm: aboutZ(-1.1 + 0.5 * wave),
  };
  room.send("rig", { version: 1, pose: { bones } });
}, 1000 / 30);
room.onLeave(() => clearInterval(timer));
