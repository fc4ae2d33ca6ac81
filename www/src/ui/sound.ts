import { effect, untracked } from "@preact/signals";
import type { GameView } from "../generated/engine";
import type { Session } from "../modes/session";

const VOLUME = 0.06;
const NOTE_SECONDS = 0.09;
const FADE_SECONDS = 0.25;

/** Notes are counted in semitones above this pitch, in hertz. */
const BASE_PITCH = 330;

function cueFor({ lastTurn, loop, result }: GameView): number[] {
  const move = lastTurn?.player === "X" ? 7 : 0;
  const action = lastTurn?.mark
    ? [move]
    : (lastTurn?.cascade.slice(0, 6).map((_, step) => 12 - 2 * step) ?? []);
  if (result) return [...action, ...(result.winner ? [12, 16, 19] : [5, 5])];
  return loop ? [move, move + 3, move + 6] : action;
}

/** Sounds a short cue for each action played, if the person has turned sound on. */
export function playCues({ activity, tab }: Session): void {
  let heard: GameView | undefined;
  effect(() => {
    const view = activity.value.board.justPlayed.value;
    const fresh = view !== heard && view === activity.value.board.view.peek();
    heard = view;
    if (view && fresh && untracked(() => tab.profile.settings.value.sound)) playNotes(cueFor(view));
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
