import { Batches } from "./batches";
import { Connection, type Frame } from "./connection";
import { type Environment, Timer } from "./environment";
import { Outbox, type Sender } from "./outbox";
import { RelayClock } from "./relay-clock";

/** A last signal needs the socket for a moment longer, and a rematch uses it again. */
const LINGER_MILLIS = 1000;

export interface RelayUser extends Sender {
  onOpen(): void;
  /** Hears every frame about a subscription, and picks out its own. */
  onFrame(frame: Frame): void;
  onLost(): void;
  onChange(): void;
}

/** One relay, as all of a tab's games share it. It is connected for as long as any of them uses it. */
export class Relay {
  readonly connection;
  readonly batches;
  readonly outbox;
  readonly clock;
  private readonly users = new Set<RelayUser>();
  private readonly linger;
  private subscriptions = 0;

  constructor(
    readonly url: string,
    readonly environment: Environment,
  ) {
    this.linger = new Timer(environment);
    this.clock = new RelayClock(environment);
    this.connection = new Connection(url, environment, {
      onOpen: () => this.restart((user) => user.onOpen()),
      onLost: () => this.restart((user) => user.onLost()),
      onFrame: (frame) => this.receive(frame),
    });
    this.batches = new Batches(environment, this.connection, () => this.newSubscriptionId());
    this.outbox = new Outbox(
      environment,
      this.users,
      (event) => this.connection.send(["EVENT", event]),
      (refusal) => {
        if (refusal?.kind === "clock") this.clock.doubt();
        for (const user of [...this.users]) user.onChange();
      },
    );
  }

  join(user: RelayUser): void {
    this.linger.cancel();
    this.users.add(user);
    if (this.connection.isOpen) user.onOpen();
    else this.connection.wake();
  }

  leave(user: RelayUser): void {
    this.users.delete(user);
    if (this.users.size === 0) this.linger.set(LINGER_MILLIS, () => this.connection.close());
  }

  /** Makes sure at once that the connection works, if it is in use. */
  check(): void {
    if (this.users.size > 0) this.connection.check();
  }

  newSubscriptionId(): string {
    return `${++this.subscriptions}`;
  }

  private restart(tell: (user: RelayUser) => void): void {
    this.outbox.forgetUnanswered();
    this.batches.reset();
    for (const user of [...this.users]) tell(user);
  }

  private receive(frame: Frame): void {
    const [type, first, second, third] = frame;
    if (type === "OK") this.outbox.answer(first, second === true, third);
    else if (type === "NOTICE") this.outbox.notice(first);
    else for (const each of this.batches.split(frame)) this.passOn(each);
  }

  private passOn(frame: Frame): void {
    for (const user of [...this.users]) user.onFrame(frame);
  }
}
