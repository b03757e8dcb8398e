// The line to the kernel: numbered actions, repeated until acknowledged, and its health.
// It sends nothing while the user does nothing, so idle servers can stop.

const RESEND_AFTER = 3000;
const SILENT_AFTER = 8000;
const KNOCK_EVERY = 3000;

class Line {
  constructor(model, onHealth) {
    Object.assign(this, { model, onHealth, view: randomName(), seq: 0, pending: [] });
    this.waitingSince = null;
    this.kernel = model.widget_manager?.kernel;
    this.onStatus = (_, status) => {
      if (["restarting", "autorestarting", "dead", "terminating"].includes(status)) this.gone = true;
      this.check();
    };
    this.kernel?.statusChanged.connect(this.onStatus);
    this.watch = setInterval(() => this.check(), 1000);
  }

  act(action, args = {}, buffers = []) {
    const message = { view: this.view, seq: ++this.seq, action, args };
    this.pending.push({ message, buffers, sentAt: Date.now() });
    this.send(message, buffers);
  }

  isPending(action) {
    return this.pending.some(({ message }) => message.action === action);
  }

  send(message, buffers = []) {
    this.waitingSince ??= Date.now();
    try {
      this.model.send({ view: this.view, ...message }, undefined, buffers);
    } catch {
      this.gone = true;
    }
  }

  // Tells whether the message answers something that the user did on this page.
  heard(message) {
    const before = this.pending;
    if (message.view === this.view && message.ack) {
      this.pending = this.pending.filter((sent) => sent.message.seq > message.ack);
    }
    this.gone = false;
    this.waitingSince = this.pending.length ? Date.now() : null;
    if (this.health !== "fine") this.check();
    const answered = before.filter((sent) => !this.pending.includes(sent));
    return answered.some(({ message }) => message.action !== "hello" && !message.args.timer);
  }

  check() {
    const offline = !navigator.onLine || (this.kernel && this.kernel.connectionStatus !== "connected");
    this.offlineSince = offline ? (this.offlineSince ?? Date.now()) : null;
    const since = (time) => (time === null ? 0 : Date.now() - time);
    let health = "fine";
    if (since(this.waitingSince) > SILENT_AFTER) health = "silent";
    if (since(this.offlineSince) > 1500) health = "offline";
    if (this.gone || this.kernel?.isDisposed) health = "gone";
    if (health !== this.health) this.onHealth((this.health = health));
    if (health === "gone") return;
    if (health === "offline" && this.kernel && !document.hidden) this.knock().catch(() => {});
    if (!offline) this.resend();
  }

  // Left to itself, Jupyter waits 10 to 30 s after a network fault, and in the end gives up.
  async knock() {
    const { kernel } = this;
    if (Date.now() - kernel.passemotKnockedAt < KNOCK_EVERY) return;
    kernel.passemotKnockedAt = Date.now(); // on the kernel, which a notebook's widgets share
    const address = `${kernel.serverSettings.baseUrl}api/kernels/${kernel.id}`;
    const { status } = await fetch(address, { cache: "no-store", signal: AbortSignal.timeout?.(KNOCK_EVERY) });
    const isReachable = status < 500 && status !== 424; // a hub says 424 for a stopped server
    if (isReachable && kernel.connectionStatus !== "connected") await kernel.reconnect();
  }

  resend() {
    for (const sent of this.pending) {
      const patience = RESEND_AFTER * (sent.buffers.length ? 10 : 1);
      if (Date.now() - sent.sentAt < patience) continue;
      sent.sentAt = Date.now();
      this.send(sent.message, sent.buffers);
    }
  }

  close() {
    clearInterval(this.watch);
    this.kernel?.statusChanged.disconnect(this.onStatus);
  }
}
