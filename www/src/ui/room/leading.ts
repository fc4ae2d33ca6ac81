// What the host's board and lesson mean to its room.

import { batch, computed, effect, untracked } from "@preact/signals";
import { Game, withCopy } from "../../model/game";
import { type LessonPlace, showsBoard } from "../../model/screen";
import type { Tab } from "../../model/tab";
import type { Session } from "../../modes/session";
import { messageOf } from "../../platform/errors";
import type { ArenaGame } from "../../room/arena-games";
import type { Host } from "../../room/host";
import type { Activity } from "../../room/messages";
import { type Poll, stepAt } from "../classroom/lesson-steps";

export function isAtStep(activity: Activity | undefined, { course, index }: LessonPlace) {
  return activity?.kind === "step" && activity.course === course && activity.index === index;
}

/** What the board shows, as something to send. */
export function activityOn({ tab, activity }: Session): Activity {
  const [screen, lesson] = [tab.screen.value, tab.lesson.value];
  if (screen.kind === "puzzle") return { kind: "puzzle", id: screen.puzzle.id };
  if (screen.kind === "tutorial") return { kind: "tutorial", course: screen.course };
  if (screen.kind === "game" && lesson) return { kind: "step", ...lesson, stage: "asking" };
  return { kind: "position", record: activity.value.board.view.value.record };
}

export function send(tab: Tab, host: Host, activity: Activity): void {
  try {
    host.lead(activity);
  } catch (error) {
    tab.notice.value = { text: () => messageOf(error), problem: true };
  }
}

/** Keeps the class on the host's step, and a watched game up to date. Returns a function that ends this. */
export function leadFromBoard(session: Session, host: Host): () => void {
  const { tab } = session;
  const shown = computed(() => (showsBoard(tab.screen.value) ? activityOn(session) : undefined));
  const stopLeading = shown.subscribe((next) => {
    const { activity } = host.state.value;
    const isNextStep =
      next?.kind === "step" && !isAtStep(activity, { course: next.course, index: next.index });
    // The tutorial is part of a lesson's first step, so the class goes into it and comes back.
    const follows = isNextStep
      ? activity.kind === "step" || activity.kind === "tutorial"
      : next?.kind === "tutorial" && activity.kind === "step" && !!tab.lesson.value;
    if (next && follows) send(tab, host, next);
  });
  const stopWatching = effect(() => {
    const open = tab.cursor.game.value;
    const entry = host.games.all.value.find(({ id }) => id === open.id);
    const json = entry && host.games.gameOf(entry).json.value;
    if (json) untracked(() => withCopy(json, (copy) => open.change((it) => it.merge(copy))));
  });
  return () => {
    stopLeading();
    stopWatching();
  };
}

/** Puts a copy of an arena's game on the board. It is not stored among the host's own. */
export function watch(tab: Tab, host: Host, entry: ArenaGame): void {
  const copy = Game.fromJson(host.games.gameOf(entry).json.value);
  // Until now it has known only the arena's time.
  copy.change((model) => model.noteTime(tab.profile.now()));
  closePuzzles(tab);
  tab.navigate(() => tab.open(copy));
}

/** The list of puzzles stays open after one was sent, and would lead away from a game. */
export function closePuzzles({ profile }: Tab): void {
  if (profile.settings.value.panel === "puzzles") profile.set({ panel: "lesson" });
}

export function hostPoll(tab: Tab, host: Host, place: LessonPlace): Poll | undefined {
  const [{ activity }, members] = [host.state.value, host.members.value];
  if (activity.kind !== "step" || !isAtStep(activity, place)) return undefined;
  const votesFor = (at: number) => members.filter(({ answer }) => answer === at).length;
  return {
    stage: activity.stage,
    tally: { counts: stepAt(place).choices.map((_, at) => votesFor(at)), of: members.length },
    advance: () => host.setStage(activity.stage === "asking" ? "tally" : "answer"),
    toRoom: () =>
      batch(() => {
        tab.go({ kind: "room", role: "host" });
        tab.lesson.value = undefined;
      }),
  };
}
