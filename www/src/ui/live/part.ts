export { deskOf as start } from "./desk";
export { LiveCard } from "./LiveCard";
export { LiveDialogs } from "./LiveDialogs";
