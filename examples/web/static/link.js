// The WebSocket to a table. It notices a silent loss, and comes back by itself.

import { memory, newToken } from "./memory.js";

const FINAL = ["no-table", "damaged", "replaced", "left"];
const [PING, PATIENCE, LONGEST_PAUSE] = [1000, 3000, 2000]; // Milliseconds.

const tab = newToken();

export class Link {
  constructor(path, { name, onMessage, onDrop }) {
    Object.assign(this, { path, name, onMessage, onDrop, pause: 250, ended: false, sent: 0 });
    this.again = false;
    this.open();
  }

  open() {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}${this.path}/socket`);
    Object.assign(this, { socket, seated: false, unanswered: new Set(), asked: performance.now() });
    this.timer = setInterval(() => this.check(), PING);
    socket.onopen = () => {
      const { again } = this; // Then it takes no seat from another tab, which is the one in use.
      socket.send(JSON.stringify({ type: "join", token: memory.token, name: this.name(), tab, again }));
    };
    socket.onmessage = ({ data }) => this.hear(JSON.parse(data));
    socket.onclose = () => this.drop();
  }

  hear(message) {
    this.asked = null;
    this.ended ||= FINAL.includes(message.code);
    if (message.type === "table") Object.assign(this, { seated: true, again: true, pause: 250 });
    if (message.type === "done") this.unanswered.delete(message.id);
    this.refused = !this.seated;
    this.onMessage(message);
  }

  check() {
    // A seat can take longer than a pong, as the table may have to be loaded.
    const patience = this.seated ? PATIENCE : 2 * PATIENCE;
    if (this.asked !== null && performance.now() - this.asked > patience) return this.drop();
    if (this.asked !== null || !this.seated) return;
    this.asked = performance.now();
    this.socket.send(JSON.stringify({ type: "ping" }));
  }

  drop() {
    clearInterval(this.timer);
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    const { refused } = this;
    this.seated = this.refused = false;
    if (this.ended) return;
    if (!refused) this.onDrop(this.unanswered);
    setTimeout(() => this.ended || this.open(), this.pause);
    this.pause = Math.min(2 * this.pause, LONGEST_PAUSE);
  }

  end() {
    this.ended = true;
    this.drop();
  }

  /** The message's id, if it went out. None waits for the answer to another. */
  send(message) {
    if (!this.seated) return null;
    this.unanswered.add(++this.sent);
    this.socket.send(JSON.stringify({ ...message, id: this.sent }));
    return this.sent;
  }
}
