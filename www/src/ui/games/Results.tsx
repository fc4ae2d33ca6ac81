import type { Summary } from "../../generated/engine";
import {
  earlierBotTally,
  type Results as Rows,
  resultsByBoard,
  resultsByLevel,
} from "../../model/score";
import type { Tab } from "../../model/tab";
import { boardName, botNames, twoPlayersName } from "../../text/games";
import { t } from "../../text/language";
import { pointsText } from "../../text/names";
import { Card } from "../Card";

const ownColumns = () => [t("Won"), t("Drawn"), t("Lost")];
const sideColumns = () => [t("X won"), t("Drawn"), t("O won")];

export function Results({ tab, games }: { tab: Tab; games: readonly Summary[] }) {
  const [mine, shared] = [resultsByBoard(games, false), resultsByBoard(games, true)];
  const { first, second, draws } = earlierBotTally(tab.profile.scoreboard.value);
  return (
    <Card title={t("Results")}>
      {mine.size + shared.size === 0 && (
        <p class="aside">{t("Finish a game to see your results.")}</p>
      )}
      <ResultsTable
        title={t("By bot level")}
        columns={ownColumns()}
        rows={resultsByLevel(games)}
        name={(level) => botNames()[level]}
      />
      <ResultsTable title={t("By board")} columns={ownColumns()} rows={mine} name={boardName} />
      <ResultsTable
        title={twoPlayersName()}
        columns={sideColumns()}
        rows={shared}
        name={boardName}
      />
      {first + second + draws > 0 && (
        <p class="aside">
          {t(
            "Before games were kept, against all levels: you {you}, the bot {bot}, draws {draws}.",
            {
              you: pointsText(first),
              bot: pointsText(second),
              draws,
            },
          )}
        </p>
      )}
      <button type="button" onClick={() => tab.resetScoreboard()}>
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

function ResultsTable<Key extends string>({ title, columns, rows, name }: TableProps<Key>) {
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
