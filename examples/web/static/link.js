// The WebSocket to a table. It comes back by itself when the connection drops.

const FINAL = ["no-table", "table-full", "replaced"];

sessionStorage.token ??= crypto.getRandomValues(new Uint32Array(4)).join("-");

export class Link {
  constructor(path, { name, onMessage, onDrop }) {
    Object.assign(this, { path, name, onMessage, onDrop, pause: 250, ended: false });
    this.open();
  }

  open() {
    this.socket = new WebSocket(`${location.origin.replace("http", "ws")}${this.path}/socket`);
    this.socket.onopen = () => {
      this.pause = 250;
      this.send({ type: "join", token: sessionStorage.token, name: this.name() });
    };
    this.socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.ended ||= FINAL.includes(message.code);
      this.onMessage(message);
    };
    this.socket.onclose = () => {
      if (this.ended) return;
      this.onDrop();
      setTimeout(() => this.open(), this.pause);
      this.pause = Math.min(2 * this.pause, 4000);
    };
  }

  /** Whether the message went out. */
  send(message) {
    const open = this.socket.readyState === WebSocket.OPEN;
    if (open) this.socket.send(JSON.stringify(message));
    return open;
  }
}
