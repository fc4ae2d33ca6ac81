export { start } from "./Embed";
