import { type Results as Rows, resultsByBoard, resultsByLevel } from "../../model/score";
import type { Tab } from "../../model/tab";
import { BOT_NAMES, boardName } from "../../text/games";
import { NOTICES } from "../../text/notices";
import { Card } from "../Card";

const MINE = ["Won", "Drawn", "Lost"];
const BY_SIDE = ["X won", "Drawn", "O won"];

export function Results({ tab }: { tab: Tab }) {
  const games = tab.profile.archive.games.value;
  const [mine, shared] = [resultsByBoard(games, false), resultsByBoard(games, true)];
  const reset = () => {
    tab.notice.value = { text: NOTICES.scoreboardReset, undo: tab.profile.resetScoreboard() };
  };
  return (
    <Card title="Results">
      {mine.size + shared.size === 0 && <p class="aside">Finish a game to see your results.</p>}
      <Table
        title="By bot level"
        columns={MINE}
        rows={resultsByLevel(games)}
        name={(level) => BOT_NAMES[level]}
      />
      <Table title="By board" columns={MINE} rows={mine} name={boardName} />
      <Table title="2 Players" columns={BY_SIDE} rows={shared} name={boardName} />
      <button type="button" onClick={reset}>
        Reset the scoreboard
      </button>
    </Card>
  );
}

interface TableProps<Key> {
  title: string;
  columns: string[];
  rows: Rows<Key>;
  name(key: Key): string;
}

function Table<Key extends string>({ title, columns, rows, name }: TableProps<Key>) {
  if (rows.size === 0) return null;
  return (
    <table class="results" aria-label={title}>
      <thead>
        <tr>
          {[title, ...columns].map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...rows].map(([key, { won, drawn, lost }]) => (
          <tr key={key}>
            <th scope="row">{name(key)}</th>
            <td>{won}</td>
            <td>{drawn}</td>
            <td>{lost}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
