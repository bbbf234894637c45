// A socket that is replaced when it closes, and also when it only falls silent, as a phone's does
// after sleep. The server answers every message, so asking is how silence is told from calm.

import { isIdle, onIdle } from "./idle.js";

const CALM = 15_000;
const ASK_AFTER = 500;
const PATIENCE = 3500;
const REFUSED = [4403, 4404];

// `address` is called at each connection. `hear` gets each message but the server's bare answers.
export function keepLine(address, hear) {
  let socket, deadline, pause, isOver;
  let wait = 250;

  function connect() {
    clearTimeout(pause);
    if (socket) {
      socket.onmessage = socket.onclose = null;
      socket.close();
    }
    const url = new URL(address(), location);
    url.protocol = url.protocol.replace("http", "ws");
    socket = new WebSocket(url);
    expectWord(PATIENCE + 2 * wait); // A slow line gets longer at each try, or it would never open.
    socket.onopen = () => isIdle() && tellIdle();
    socket.onmessage = ({ data }) => {
      deadline = clearTimeout(deadline);
      const message = JSON.parse(data || "null");
      if (!message?.error) {
        wait = 250;
        document.body.classList.remove("offline");
      }
      if (message) hear(message);
    };
    socket.onclose = ({ code }) => {
      deadline = clearTimeout(deadline);
      isOver = REFUSED.includes(code);
      document.body.classList.add(isOver ? "shut-out" : "offline");
      if (!isOver) pause = setTimeout(connect, (wait = Math.min(wait * 2, 4000)));
    };
  }

  function tellIdle() {
    if (socket.readyState === WebSocket.OPEN) socket.send(isIdle() ? "idle" : "here");
  }

  function expectWord(patience) {
    clearTimeout(deadline);
    deadline = setTimeout(() => {
      document.body.classList.add("offline");
      wait = Math.min(wait * 2, 4000);
      connect();
    }, patience);
  }

  function check() {
    if (isOver || document.hidden) return;
    if (socket.readyState > WebSocket.OPEN) return connect();
    if (deadline) return;
    expectWord(PATIENCE);
    // After a move the new frame is answer enough, and usually comes first.
    const asked = deadline;
    setTimeout(() => asked === deadline && socket.send(""), ASK_AFTER);
  }

  connect();
  onIdle(tellIdle);
  setInterval(check, CALM);
  for (const waking of ["visibilitychange", "pageshow", "online", "focus"]) addEventListener(waking, check);
  return { check, reconnect: connect };
}
