import { expect, test } from "@playwright/test";
import fc from "fast-check";
import { MAX_IMBALANCE, pair, pairWithBot } from "../../www/src/room/pairing";
import { standings } from "../../www/src/room/standings";

const RESULTS = [
  { by: "play", winner: "X", points: { X: 1, O: 0 } },
  { by: "play", winner: "O", points: { X: 0.5, O: 1 } },
  { by: "play", winner: undefined, points: { X: 0, O: 0 } },
  { by: "forfeit", winner: "O", points: { X: 0, O: 1 } },
  { by: "stopped", winner: undefined, points: { X: 0, O: 0 } },
];

const keysOf = (size) => Array.from({ length: size }, (_, at) => `m${at}`);
const waiting = (ranks) => ranks.map((rank, at) => ({ key: `m${at}`, rank, seconds: 0 }));
const both = ({ X, O }) => [X, O].sort().join();

/** In each wave, any of the members are ready. Calls `check` with each wave's pairs. */
function arenas(check) {
  const wave = fc.array(fc.tuple(fc.boolean(), fc.nat(4), fc.nat(20)), {
    minLength: 9,
    maxLength: 9,
  });
  const property = fc.property(
    fc.integer({ min: 1, max: 9 }),
    fc.array(wave, { maxLength: 40, size: "max" }),
    (size, waves) => {
      const [keys, games] = [keysOf(size), []];
      for (const draws of waves) {
        const ready = standings(keys, games)
          .map(({ key, rank }, at) => ({ key, rank, seconds: draws[at][2] }))
          .filter((_, at) => draws[at][0]);
        const pairs = pair(ready, games);
        const rest = ready.filter(({ key }) => !pairs.some(({ X, O }) => [X, O].includes(key)));
        check({ keys, games, ready, pairs, rest });
        const started = [...pairs, ...rest.map((member) => pairWithBot(member, games))];
        games.push(...started.map((players, at) => ({ players, result: RESULTS[draws[at][1]] })));
      }
    },
  );
  fc.assert(property, { seed: 2006, numRuns: 60 });
}

const gamesOf = (key, games) => games.filter(({ players }) => Object.values(players).includes(key));
const balanceOf = (key, games) =>
  gamesOf(key, games).reduce((sum, { players }) => sum + (players.X === key ? 1 : -1), 0);

function mayMeet(a, b, games) {
  const isRepeat = [a, b].some((key) => {
    const last = gamesOf(key, games).at(-1);
    return last && both(last.players) === [a, b].sort().join();
  });
  return !isRepeat && Math.abs(balanceOf(a, games) + balanceOf(b, games)) < 2 * MAX_IMBALANCE;
}

/** The most pairs that there can be, by trying every way. */
function mostPairs([first, ...others], games) {
  if (!first) return 0;
  const withPartner = others
    .filter((other) => mayMeet(first, other, games))
    .map(
      (other) =>
        1 +
        mostPairs(
          others.filter((each) => each !== other),
          games,
        ),
    );
  return Math.max(mostPairs(others, games), ...withPartner);
}

test("each who is ready is paired at most once, and never at once with the same opponent", () => {
  arenas(({ games, ready, pairs, rest }) => {
    const placed = [...pairs.flatMap(({ X, O }) => [X, O]), ...rest.map(({ key }) => key)];
    expect(placed.sort()).toEqual(ready.map(({ key }) => key).sort());
    expect(pairs.filter(({ X, O }) => !mayMeet(X, O, games))).toEqual([]);
  });
});

test("as many are paired as can be", () => {
  arenas(({ games, ready, pairs }) => {
    expect(pairs.length).toBe(
      mostPairs(
        ready.map(({ key }) => key),
        games,
      ),
    );
  });
});

test("nobody has one side over two times more than the other", () => {
  arenas(({ keys, games }) => {
    expect(keys.filter((key) => Math.abs(balanceOf(key, games)) > MAX_IMBALANCE)).toEqual([]);
  });
});

test("with no history, neighbours in rank meet, and the lower has X", () => {
  const ranks = fc.uniqueArray(fc.integer({ min: 1, max: 100 }), { maxLength: 40, size: "max" });
  const property = fc.property(ranks, (all) => {
    const members = waiting(all.slice(all.length % 2));
    const sorted = members.toSorted((a, b) => a.rank - b.rank);
    const neighbours = sorted.flatMap(({ key }, at) =>
      at % 2 ? { X: key, O: sorted[at - 1].key } : [],
    );
    expect(new Set(pair(members, []))).toEqual(new Set(neighbours));
  });
  fc.assert(property, { seed: 2006 });
});

test("whoever has waited, or has had the bot, is not the odd one out", () => {
  const [a, b, far] = waiting([1, 2, 9]);
  expect(pair([a, b, far], []).map(both)).toEqual(["m0,m1"]);
  expect(pair([a, b, { ...far, seconds: 4 }], []).map(both)).toEqual(["m1,m2"]);
  expect(pair([a, b, far], [{ players: { X: "m2" } }]).map(both)).toEqual(["m1,m2"]);
});

test("the standings hold every point, in order, whatever order the games ended in", () => {
  arenas(({ keys, games }) => {
    const rows = standings(keys, games);
    expect(standings(keys, games.toReversed())).toEqual(rows);
    const merit = ({ points, wins, draws }) => points * 1e6 + wins * 1e3 + draws;
    for (const row of rows) {
      const own = gamesOf(row.key, games).filter(({ result }) => result.by !== "stopped");
      const points = own.map(
        ({ players, result }) => result.points[players.X === row.key ? "X" : "O"],
      );
      const found = [row.points, row.wins + row.draws + row.losses, row.rank];
      const above = rows.filter((other) => merit(other) > merit(row));
      if (`${found}` !== `${[points.reduce((a, b) => a + b, 0), own.length, above.length + 1]}`)
        throw new Error(`wrong row: ${JSON.stringify(row)}`);
    }
  });
});
