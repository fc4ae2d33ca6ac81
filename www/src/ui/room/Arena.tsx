import { useComputed, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { Thumbnail } from "../../board/Thumbnail";
import { viewOf } from "../../model/path";
import type { Session } from "../../modes/session";
import { download } from "../../platform/files";
import type { ArenaGame } from "../../room/arena-games";
import type { Host } from "../../room/host";
import { gameRecords, playerName, scoreText, standingsCsv } from "../../room/results";
import { SIDES } from "../../room/standings";
import { boardName } from "../../text/games";
import { t } from "../../text/language";
import { durationText } from "../../text/names";
import { useNow } from "../Clock";
import { Picture } from "../classroom/Picture";
import { DialogButton } from "../Dialog";
import { clockText } from "../dialogs/ClockField";
import { Confirm } from "./Confirm";
import type { HostProps } from "./HostScreen";
import { watch } from "./leading";
import { MemberButton } from "./Members";
import { Podium, StandingRow } from "./Standings";

const LEADING_GAMES = 4;
const GAMES_LISTED_AT_ONCE = 50;

interface Props extends HostProps {
  index: number;
}

/** An arena on the projector. Its `children` are the way in, for those who come late. */
export function Arena({ session, host, index, children }: Props & { children: ComponentChildren }) {
  const arena = host.state.value.arenas[index];
  if (!arena) return null;
  const rows = host.standingsOf(index).map((row) => ({ ...row, name: host.nameOf(row.key) ?? "" }));
  const isOver = arena.state === "over";
  return (
    <div class="arena">
      <div class="arena-head">
        {!isOver && <TimeLeft session={session} host={host} />}
        <p class="aside">
          {boardName(arena.rules.setup)} · {clockText(arena.rules.clock)}
        </p>
        <div class="button-row">
          <DialogButton label={t("All games")}>
            {() => <GameList session={session} host={host} index={index} />}
          </DialogButton>
          {isOver ? <Saving host={host} index={index} /> : <Ending host={host} />}
        </div>
      </div>
      <ol class="standings" aria-label={t("Standings")} style={{ "--count": rows.length }}>
        {rows.map((row) => (
          <StandingRow key={row.key} row={row}>
            <MemberButton host={host} member={row} />
          </StandingRow>
        ))}
      </ol>
      {isOver ? (
        <Podium rows={rows} />
      ) : (
        <div class="arena-side">
          <LeadingGames session={session} host={host} />
          {children}
        </div>
      )}
    </div>
  );
}

function TimeLeft({ session, host }: HostProps) {
  useNow(session.tab, true, 500);
  const isFinishing = host.arena.value?.state === "finishing";
  return (
    <p class="time-left">
      {isFinishing ? t("Last games") : <b role="timer">{durationText(host.millisLeft())}</b>}{" "}
      {host.time.isPaused.value && <span>{t("Paused")}</span>}
    </p>
  );
}

function Ending({ host }: { host: Host }) {
  return host.arena.value?.state === "running" ? (
    <Confirm
      key="end"
      label={t("End the arena")}
      warning={t("Nobody gets another game. Those that have begun are played out.")}
      onConfirm={() => host.endArena(false)}
    />
  ) : (
    <Confirm
      key="stop"
      label={t("Stop the games")}
      warning={t("The games that have not ended will count for nothing.")}
      onConfirm={() => host.endArena(true)}
    />
  );
}

function Saving({ host, index }: { host: Host; index: number }) {
  const name = `arena-${new Date().toLocaleDateString("sv")}-${index + 1}`;
  const save = (ending: string, type: string, text: string) =>
    download(`${name}.${ending}`, new Blob([text], { type }));
  return (
    <>
      <button type="button" onClick={() => save("txt", "text/plain", gameRecords(host, index))}>
        {t("Save the games")}
      </button>
      <button
        type="button"
        class="primary"
        onClick={() => save("csv", "text/csv", standingsCsv(host, index))}
      >
        {t("Save the results")}
      </button>
    </>
  );
}

/** The running games of those who rank highest. */
function LeadingGames({ session, host }: HostProps) {
  const leading = useComputed(() => {
    host.games.all.value;
    const games = host.standings.value.flatMap(({ key }) => host.games.latestOf(key) ?? []);
    return [...new Set(games)].filter(({ result }) => !result).slice(0, LEADING_GAMES);
  });
  if (leading.value.length === 0) return <p class="aside pairing">{t("Finding opponents…")}</p>;
  return (
    <ul class="leading" aria-label={t("Leading games")}>
      {leading.value.map((entry) => (
        <GameButton key={entry.id} session={session} host={host} entry={entry} isLarge />
      ))}
    </ul>
  );
}

function GameList({ session, host, index }: Props) {
  const shown = useSignal(GAMES_LISTED_AT_ONCE);
  const games = host.games.all.value.filter(({ arena }) => arena === index).reverse();
  return (
    <div class="form">
      <ul class="arena-games">
        {games.slice(0, shown.value).map((entry) => (
          <GameButton key={entry.id} session={session} host={host} entry={entry} />
        ))}
      </ul>
      {games.length === 0 && <p class="caption">{t("No game has begun.")}</p>}
      {games.length > shown.value && (
        <button type="button" onClick={() => (shown.value += GAMES_LISTED_AT_ONCE)}>
          {t("Show more")}
        </button>
      )}
    </div>
  );
}

/** The whole board with every mark's number, unless its squares would be too small to see. */
function Board({ session, record }: { session: Session; record: string }) {
  const view = useMemo(() => viewOf(record), [record]);
  const look = session.tab.profile.settings.value.theme === "light" ? "ink" : "neon";
  if (Math.max(view.setup.width, view.setup.height) > 20) return <Thumbnail record={record} />;
  return <Picture position={view} look={look} title={record} />;
}

function GameButton({
  session,
  host,
  entry,
  isLarge,
}: HostProps & { entry: ArenaGame; isLarge?: boolean }) {
  const game = useMemo(() => host.games.gameOf(entry), [entry]);
  const { record } = game.summary.value;
  return (
    <li>
      <button type="button" onClick={() => watch(session.tab, host, entry)}>
        {isLarge ? <Board session={session} record={record} /> : <Thumbnail record={record} />}
        {SIDES.map((side) => (
          <span key={side} class={side}>
            <b>{side}</b> <bdi>{playerName(host, entry, side)}</bdi>
          </span>
        ))}
        <span class="score">{scoreText(entry)}</span>
      </button>
    </li>
  );
}
