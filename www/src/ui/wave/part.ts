export { Boards } from "./Boards";
export { Experiment } from "./Experiment";
