// Both sides end with the same game, whatever the network does and whatever crosses on it.

import { expect, test } from "@playwright/test";
import fc from "fast-check";
import { Game } from "../../www/src/generated/engine";
import { headOf } from "../../www/src/model/game";
import { pendingOffer, sideOf } from "../../www/src/seats/live/game";
import { Network, Person } from "./support/network";

function legalActions(line) {
  const game = new Game(line);
  const { loop, landed, setup } = game.view();
  game.free();
  if (loop) return loop.outcomes.map(({ action }) => action);
  const open = landed.flatMap((mark, index) => (mark ? [] : [index + 1]));
  if (setup.variant === "classic") return open.map(String);
  return open.flatMap((a) => open.filter((b) => b > a).map((b) => `${a}-${b}`));
}

function move(person, choice) {
  const { game, page } = person;
  if (page.cursor.seatOf(game.turn)?.kind !== "here") return false;
  const actions = legalActions(headOf(game));
  page.play(actions[choice % actions.length]);
  return true;
}

const pick = (items, choice) => items.splice(choice % Math.max(1, items.length), 1)[0];

/** Each with its weight. */
const STEPS = {
  move: [8, (_, person, choice) => move(person, choice)],
  takeback: [3, (_, person) => person.offer("takeback")],
  draw: [1, (_, person) => person.offer("draw")],
  accept: [3, (_, person) => person.answer(true)],
  decline: [2, (_, person) => person.answer(false)],
  resign: [1, (_, person, choice) => choice % 5 === 0 && sideOf(person.game) && person.resign()],
  reload: [1, (_, person) => person.reload()],
  deliverAll: [6, (network) => network.flush()],
  deliverAny: [12, (network, _, choice) => pick(network.flying, choice)?.()],
  lose: [3, (network, _, choice) => pick(network.flying, choice)],
  repeat: [2, (network, _, choice) => pick([...network.flying], choice)?.()],
  replay: [2, (network, _, choice) => network.inject(pick([...network.history], choice))],
};

const step = fc.tuple(
  fc.oneof(
    ...Object.entries(STEPS).map(([name, [weight]]) => ({ weight, arbitrary: fc.constant(name) })),
  ),
  fc.nat(2),
  fc.nat(999),
);

const outcomeOf = ({ game }) => [headOf(game), game.result?.by, game.result?.winner];

for (const [seed, setup] of ["quantum 3x3 k3:", "classic 3x3 k3:"].entries()) {
  test(`${setup} under loss, duplication and reordering`, () => {
    const seen = new Set();
    const steps = fc.array(step, { minLength: 20, maxLength: 150, size: "max" });
    const property = fc.property(fc.constantFrom("X", "O"), steps, (side, steps) => {
      const network = new Network();
      const people = [1, 2, 3].map(() => new Person(network));
      const link = people[0].invite(setup, side);
      for (const guest of people.slice(1)) guest.join(link);
      for (const [name, who, choice] of steps) STEPS[name][1](network, people[who], choice);

      const mend = () => {
        network.reconnectAll();
        network.flush();
        for (const person of people) expect(outcomeOf(person)).toEqual(outcomeOf(people[0]));
      };
      mend();
      const players = people.filter(({ game }) => sideOf(game));
      expect(players.map(({ game }) => sideOf(game)).sort()).toEqual(["O", "X"]);
      expect(pendingOffer(players[0].game)).toEqual(pendingOffer(players[1].game));
      seen.add(people[0].game.result?.by).add(people[0].game.tookBack && "takeback");
      seen.add(people.indexOf(players[1]));

      // Nor is it ever stuck.
      while (!people[0].game.result) {
        const asked = pendingOffer(people[0].game);
        if (asked) for (const player of players) player.answer(false);
        else expect(players.some((player) => move(player, 0))).toBe(true);
        network.flush();
      }
      mend();
    });
    fc.assert(property, { seed, numRuns: Number(process.env.QTTT_RUNS ?? 80) });
    expect([...seen]).toEqual(
      expect.arrayContaining(["play", "resignation", "agreement", "takeback", 1, 2]),
    );
  });
}
