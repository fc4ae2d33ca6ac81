// Everyone ends with the same game, whatever the network does and whatever crosses on it.

import { expect, test } from "@playwright/test";
import fc from "fast-check";
import { viewOf } from "../../www/src/model/path";
import { Network, Person, secondBrowser } from "./support/network";

function legalActions(path) {
  const { loop, landed, setup } = viewOf(path);
  if (loop) return loop.outcomes.map(({ action }) => action);
  const open = landed.flatMap((mark, index) => (mark ? [] : [index + 1]));
  if (setup.variant === "classic") return open.map(String);
  return open.flatMap((a) => open.filter((b) => b > a).map((b) => `${a}-${b}`));
}

function move({ game, page }, choice) {
  if (page.cursor.seatOf(game.turn)?.kind !== "here") return false;
  const flip = page.cursor.flip.value;
  if (flip && flip.kind !== "ready") return false;
  const actions = flip ? [flip.action] : legalActions(page.cursor.shownPath.value);
  page.play(actions[choice % actions.length]);
  return true;
}

/** A few moves on a good network, so that some games come near their end. */
async function exchangeMoves(network, _, choice) {
  for (const person of network.people) {
    await network.flush();
    move(person, choice);
  }
}

const pick = (items, choice) => items.splice(choice % Math.max(1, items.length), 1)[0];

/** Each with its weight. */
const STEPS = {
  move: [8, (_, person, choice) => move(person, choice)],
  exchange: [2, exchangeMoves],
  takeback: [3, (_, person) => person.offer("takeback")],
  draw: [1, (_, person) => person.offer("draw")],
  accept: [3, (_, person) => person.answer(true)],
  decline: [2, (_, person) => person.answer(false)],
  withdraw: [1, (_, person) => person.games.act((model) => model.withdrawOffer())],
  resign: [1, (_, { live, page }, choice) => choice % 5 === 0 && live.side && page.cursor.resign()],
  reload: [1, (_, person) => person.reload()],
  deliverAll: [6, (network) => network.flush()],
  deliverAny: [12, (network, _, choice) => pick(network.flying, choice)?.()],
  lose: [3, (network, _, choice) => pick(network.flying, choice)],
  repeat: [2, (network, _, choice) => pick([...network.flying], choice)?.()],
  replay: [2, (network, _, choice) => network.inject(pick([...network.history], choice) ?? {})],
};

const step = fc.tuple(
  fc.oneof(
    ...Object.entries(STEPS).map(([name, [weight]]) => ({ weight, arbitrary: fc.constant(name) })),
  ),
  fc.nat(2),
  fc.nat(999),
);

const outcomeOf = ({ game, page }) => [page.head, game.result?.by, game.result?.winner];

/** Who the third person is. */
const THIRDS = {
  "a rival for the seat": async (network, _, link) => (await Person.on(network)).join(link),
  "a second browser": async (network, guest) => {
    await network.flush();
    return secondBrowser(network, guest);
  },
};

const SETUPS = ["quantum 3x3 k3:", "quantum 3x3 k3 chance:", "classic 3x3 k3:"];

for (const [seed, [name, third]] of Object.entries(THIRDS).entries()) {
  test(`under loss, duplication and reordering, with ${name}`, async () => {
    const seen = new Set();
    const steps = fc.array(step, { minLength: 20, maxLength: 150, size: "max" });
    const run = async (setup, side, steps) => {
      const network = new Network();
      const people = [await Person.on(network), await Person.on(network)];
      const link = await people[0].invite(setup, side);
      people.push(await third(network, await people[1].join(link), link));
      for (const [name, who, choice] of steps) {
        await STEPS[name][1](network, people[who], choice);
        await network.settle();
      }

      const mend = async () => {
        network.reconnectAll();
        await network.flush();
        // A takeback may have crossed a flip, and these people trust each other.
        for (const { channel } of people)
          if (channel?.coinFault.value === "unchecked") channel.acceptUnchecked();
        await network.flush();
        for (const person of people) expect(outcomeOf(person)).toEqual(outcomeOf(people[0]));
      };
      await mend();
      const players = people.filter(({ live }) => live.side).slice(0, 2);
      expect(players.map(({ live }) => live.side).sort()).toEqual(["O", "X"]);
      expect(players[0].live.offer).toEqual(players[1].live.offer);
      seen.add(people[0].game.result?.by).add(people[0].game.tookBack && "takeback");
      seen.add(people.indexOf(players[1]));

      // Nor is it ever stuck.
      while (!people[0].game.result) {
        if (people[0].live.offer) for (const player of players) player.answer(false);
        else expect(players.some((player) => move(player, 0))).toBe(true);
        await network.flush();
      }
      await mend();
    };
    const property = fc.asyncProperty(
      fc.constantFrom(...SETUPS),
      fc.constantFrom("X", "O"),
      steps,
      run,
    );
    await fc.assert(property, { seed, numRuns: Number(process.env.QTTT_RUNS ?? 80) });
    const guests = seed === 0 ? [1, 2] : [1];
    expect([...seen]).toEqual(
      expect.arrayContaining(["play", "resignation", "agreement", "takeback", ...guests]),
    );
  });
}
