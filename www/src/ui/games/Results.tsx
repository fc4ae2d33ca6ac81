import { type Results as Rows, resultsByBoard, resultsByLevel } from "../../model/score";
import type { Tab } from "../../model/tab";
import { boardName, botNames, twoPlayersName } from "../../text/games";
import { t } from "../../text/language";
import { notices } from "../../text/notices";
import { Card } from "../Card";

const ownColumns = () => [t("Won"), t("Drawn"), t("Lost")];
const sideColumns = () => [t("X won"), t("Drawn"), t("O won")];

export function Results({ tab }: { tab: Tab }) {
  const games = tab.profile.archive.games.value;
  const [mine, shared] = [resultsByBoard(games, false), resultsByBoard(games, true)];
  const reset = () => {
    tab.notice.value = { text: notices().scoreboardReset, undo: tab.profile.resetScoreboard() };
  };
  return (
    <Card title={t("Results")}>
      {mine.size + shared.size === 0 && (
        <p class="aside">{t("Finish a game to see your results.")}</p>
      )}
      <Table
        title={t("By bot level")}
        columns={ownColumns()}
        rows={resultsByLevel(games)}
        name={(level) => botNames()[level]}
      />
      <Table title={t("By board")} columns={ownColumns()} rows={mine} name={boardName} />
      <Table title={twoPlayersName()} columns={sideColumns()} rows={shared} name={boardName} />
      <button type="button" onClick={reset}>
        {t("Reset the scoreboard")}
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
