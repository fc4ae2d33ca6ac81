// The relay client of nostr-tools is not used. It closes a socket whose answer is slow, drops a refusal
// that has no event ID, and can't try a second socket beside the first.

import { type Environment, type Socket, Timer, waitAfter } from "./environment";

/** One of NIP-01's messages, such as `["EOSE", "7"]`. */
export type Frame = readonly unknown[];

const CONNECT_MILLIS = 15_000;
const RETRY = { first: 250, longest: 4000 };
/** After so many failures in a row, the relay is probably gone for a long while. */
const MANY_FAILURES = 15;
const RARE_RETRY = { first: 30_000, longest: 40_000 };

/** After so long with nothing from the relay it is probed, and so much later a second socket is tried. */
interface Patience {
  quiet: number;
  probe: number;
}

const WHEN_IDLE: Patience = { quiet: 45_000, probe: 15_000 };
/** Some relays take 10 s to answer an event. */
const AFTER_SENDING: Patience = { quiet: 12_000, probe: 8000 };
const ON_RETURN: Patience = { quiet: 0, probe: 1000 };

/** A request that matches nothing, and that any relay answers at once. */
const PROBE = "probe";
const PROBE_REQUEST = JSON.stringify(["REQ", PROBE, { ids: ["0".repeat(64)], limit: 1 }]);

export interface ConnectionListener {
  /** A new socket is open. It knows nothing of what was asked on any earlier one. */
  onOpen(): void;
  onFrame(frame: Frame): void;
  /** The socket has closed, or none could be opened. */
  onLost(): void;
}

/** Keeps a working socket to one relay, from `wake` until `close`. */
export class Connection {
  /** How often it has failed since the relay last did something useful. */
  failures = 0;
  private socket: Socket | undefined;
  /** A socket that is being tried, in place of none or of one that has fallen silent. */
  private candidate: Socket | undefined;
  private isAwaitingAnswer = false;
  private readonly watchdog;
  private readonly retry;

  constructor(
    private readonly url: string,
    private readonly environment: Environment,
    private readonly listener: ConnectionListener,
  ) {
    this.watchdog = new Timer(environment);
    this.retry = new Timer(environment);
  }

  get isOpen(): boolean {
    return this.socket !== undefined;
  }

  /** Connects now, if it is waiting to try again. */
  wake(): void {
    if (!this.socket && !this.candidate) this.connect();
  }

  /** Makes sure at once that it works. A socket that has slept through a change of network never closes. */
  check(): void {
    if (this.socket) this.watch(ON_RETURN);
    else this.connect();
  }

  send(frame: Frame): void {
    this.socket?.send(JSON.stringify(frame));
    if (this.socket && !this.isAwaitingAnswer && frame[0] !== "CLOSE") this.watch(AFTER_SENDING);
  }

  close(): void {
    this.watchdog.cancel();
    this.dropCandidate();
    discard(this.socket);
    this.socket = undefined;
  }

  private connect(): void {
    this.dropCandidate();
    try {
      const socket = this.environment.open(this.url);
      this.candidate = socket;
      // Beside a silent socket, opening proves too little: the relay may only be slow.
      socket.onopen = () => (this.socket ? socket.send(PROBE_REQUEST) : this.adopt(socket));
      socket.onmessage = ({ data }) => this.receive(socket, data);
      socket.onclose = () => this.lose();
      this.retry.set(CONNECT_MILLIS, () => this.lose());
    } catch {
      this.retry.set(0, () => this.lose());
    }
  }

  private adopt(socket: Socket): void {
    this.retry.cancel();
    discard(this.socket);
    [this.socket, this.candidate] = [socket, undefined];
    this.watch(WHEN_IDLE);
    this.listener.onOpen();
  }

  private receive(socket: Socket, data: unknown): void {
    const frame = frameOf(data);
    if (frame[0] === "EOSE" && frame[1] === PROBE) socket.send(JSON.stringify(["CLOSE", PROBE]));
    // Whichever of two sockets answers first is kept.
    if (socket !== this.socket) {
      this.adopt(socket);
      return;
    }
    this.dropCandidate();
    this.watch(WHEN_IDLE);
    this.listener.onFrame(frame);
  }

  private watch(patience: Patience): void {
    this.isAwaitingAnswer = patience !== WHEN_IDLE;
    this.watchdog.set(patience.quiet, () => {
      this.isAwaitingAnswer = true;
      this.socket?.send(PROBE_REQUEST);
      this.watchdog.set(patience.probe, () => this.connect());
    });
  }

  private lose(): void {
    this.close();
    const backoff = this.failures < MANY_FAILURES ? RETRY : RARE_RETRY;
    this.retry.set(waitAfter(this.failures++, backoff, this.environment), () => this.connect());
    this.listener.onLost();
  }

  private dropCandidate(): void {
    this.retry.cancel();
    discard(this.candidate);
    this.candidate = undefined;
  }
}

function discard(socket: Socket | undefined): void {
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
}

function frameOf(data: unknown): Frame {
  try {
    const frame: unknown = JSON.parse(String(data));
    return Array.isArray(frame) ? frame : [];
  } catch {
    return [];
  }
}
