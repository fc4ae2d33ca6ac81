export { GamesScreen } from "./GamesScreen";
