// What the host's word means to a member's board.

import { isInArena } from "../../model/game";
import { checksum } from "../../model/link";
import { type LessonPlace, screenOf } from "../../model/screen";
import type { Session } from "../../modes/session";
import { messageOf } from "../../platform/errors";
import type { Member } from "../../room/member";
import type { RoomView } from "../../room/messages";
import { trialOfDraw } from "../../room/trials";
import { notices } from "../../text/notices";
import { exitTexts } from "../../text/room";
import { openStep, type Poll } from "../classroom/lesson-steps";
import { closePuzzles, isAtStep } from "./leading";

const ROOM_SCREEN = { kind: "room", role: "member" } as const;

/** Shows what the host has sent. */
export function openActivity({ tab }: Session, { activity }: RoomView): void {
  try {
    if (activity.kind === "step") openStep(tab, { course: activity.course, index: activity.index });
    else if (activity.kind === "position") tab.openHandout(activity.record);
    else if (activity.kind === "tutorial")
      tab.go({ kind: "tutorial", course: activity.course, step: 0 });
    else if (activity.kind === "puzzle")
      tab.go(screenOf(`#${new URLSearchParams({ puzzle: activity.id })}`) ?? ROOM_SCREEN);
    else if (tab.screen.value.kind !== "room") tab.go(ROOM_SCREEN);
  } catch (error) {
    // The host's page may be of a later release, with puzzles that this one lacks.
    tab.notice.value = { text: () => notices().badLink(messageOf(error)), problem: true };
  }
}

export function openArenaGame({ tab }: Session, member: Member): void {
  const game = member.games.game.value;
  if (!game) return;
  closePuzzles(tab);
  // One entry serves a whole run of games, so that Back leads to the room.
  const followsAnother = tab.screen.value.kind === "game" && isInArena(tab.cursor.summary.value);
  if (followsAnother) tab.resume(game);
  else tab.navigate(() => tab.resume(game));
}

/** Gives the room this member's flips and measurements. Returns a function that ends this. */
export function followHost({ tab, play }: Session, member: Member): () => void {
  const { cursor } = tab;
  const isHandedOut = () => cursor.game.value.id === tab.handout.value?.gameId;
  const before = { measured: play.board.measured.peek(), changes: cursor.changes.peek() };
  const stops = [
    play.board.measured.subscribe((measured) => {
      if (!measured || measured === before.measured || !isHandedOut()) return;
      const { measureFirst, ...results } = measured;
      member.addResults({ ...results, kind: measureFirst ? "measureFirst" : "measure" });
    }),
    cursor.changes.subscribe((changes) => {
      const node = cursor.model.node(cursor.shown.value);
      if (changes === before.changes || !node?.byChance || !isHandedOut()) return;
      const record = cursor.model.record(node.parent);
      member.addResults(trialOfDraw(record, node.action), checksum(cursor.game.value.id + record));
    }),
    member.exit.subscribe((exit) => {
      if (exit && tab.screen.value.kind !== "room")
        tab.notice.value = { text: () => exitTexts()[exit] };
    }),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

export function memberPoll(member: Member, place: LessonPlace): Poll | undefined {
  const activity = member.view.value?.activity;
  // Until the host's word has come, and on any other step, they may look but get no answer.
  if (activity?.kind !== "step" || !isAtStep(activity, place))
    return { stage: "asking", choose: () => {} };
  const chosen = member.state.value.answer ?? member.view.value?.answer;
  return { stage: activity.stage, chosen, choose: (at) => member.answer(at) };
}
