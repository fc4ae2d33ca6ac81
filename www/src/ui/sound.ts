import { effect, untracked } from "@preact/signals";
import type { GameView, Player, Summary } from "../generated/engine";
import { isCalledOff } from "../model/game";
import type { Session } from "../modes/session";
import type { Roles } from "../text/names";

const VOLUME = 0.06;
const NOTE_SECONDS = 0.09;
const FADE_SECONDS = 0.25;

/** Notes are counted in semitones above this pitch, in hertz. */
const BASE_PITCH = 330;

/** A win climbs a major chord, and a loss sinks through a minor one. */
const ENDINGS = { won: [12, 16, 19, 24], lost: [3, 0, -5, -9], drawn: [5, 5] };

const WAVE_CUES = { mix: [3, 10, 3, 10], measurement: [19] };

function endingCue(winner: Player | undefined, roles: Roles): number[] {
  if (!winner) return ENDINGS.drawn;
  return ENDINGS[roles[winner] === "bot" || roles[winner] === "friend" ? "lost" : "won"];
}

function cueFor({ lastTurn, loop, wave, result }: GameView, roles: Roles): number[] {
  const move = lastTurn?.player === "X" ? 7 : 0;
  const landings = lastTurn?.cascade.slice(0, 6).map((_, step) => 12 - 2 * step) ?? [];
  const ofWave = lastTurn?.byChance ? WAVE_CUES.measurement : WAVE_CUES.mix;
  const action = lastTurn?.mark ? [move] : wave ? ofWave : landings;
  if (result) return [...action, ...endingCue(result.winner, roles)];
  return loop ? [move, move + 3, move + 6] : action;
}

/** Sounds a short cue for each action played and each ending, if the person has turned sound on. */
export function playCues({ activity, play, tab }: Session): void {
  const sound = (notes: number[]) => tab.profile.settings.value.sound && playNotes(notes);
  let heard: GameView | undefined;
  effect(() => {
    const { board, roles } = activity.value;
    const view = board.justPlayed.value;
    const fresh = view !== heard && view === board.view.peek();
    heard = view;
    if (view && fresh) untracked(() => sound(cueFor(view, roles.value)));
  });
  let before: Summary | undefined;
  tab.cursor.summary.subscribe((game) => {
    const justCalledOff = isCalledOff(game) && before?.id === game.id && !before.result;
    before = game;
    if (justCalledOff) sound(endingCue(game.result?.winner, play.roles.value));
  });
}

let audio: AudioContext | undefined;

export function playNotes(notes: readonly number[]): void {
  if (!("AudioContext" in window)) return;
  if (!audio || audio.state === "closed") audio = new AudioContext();
  // A browser suspends audio until the page is touched, and Safari interrupts it for a call.
  if (audio.state !== "running") audio.resume().catch(() => {});
  for (const [index, note] of notes.entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { frequency: BASE_PITCH, detune: 100 * note });
    const fader = new GainNode(audio, { gain: 0 });
    fader.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.01);
    fader.gain.exponentialRampToValueAtTime(0.0001, start + FADE_SECONDS);
    tone.connect(fader).connect(audio.destination);
    tone.start(start);
    tone.stop(start + FADE_SECONDS);
  }
}
