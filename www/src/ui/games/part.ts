export { GamesScreen } from "./GamesScreen";
export { ProgressScreen } from "./ProgressScreen";
